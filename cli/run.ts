import { Command, CommanderError } from 'commander';
import { InputError, InputErrors } from '../protocol/input-error.js';
import { PACKAGE } from '../protocol/package.js';
import { oneLine } from './terminal.js';

// Only the one that runs is loaded, which keeps short commands short.
const COMMANDS = Object.entries({
  check: () => import('./commands/check.js'),
  fuzz: () => import('./commands/fuzz.js'),
  audit: () => import('./commands/audit.js'),
  diff: () => import('./commands/diff.js'),
  generate: () => import('./commands/generate.js'),
  battle: () => import('./commands/battle.js'),
  odds: () => import('./commands/odds.js'),
  call: () => import('./commands/call.js'),
  serve: () => import('./commands/serve.js'),
  rules: () => import('./commands/rules.js'),
  steps: () => import('./commands/steps.js'),
  catalog: () => import('./commands/catalog.js'),
  golden: () => import('./commands/golden.js'),
  init: () => import('./commands/init.js'),
});

function newProgram(): Command {
  return new Command(PACKAGE.name)
    .description('Checks an implementation of ordinary Endless mode in the Chinese edition of Plants vs. Zombies 2.')
    .version(PACKAGE.version)
    .enablePositionalOptions()
    .configureOutput({ outputError: (message, write) => write(`${oneLine(message.trim())}\n`) })
    .addHelpText(
      'after',
      `\nExample:\n  ${PACKAGE.name} check -- python3 adapter.py\n\nExit status: 0 conforms, 1 does not, 2 could not be judged.`,
    )
    .exitOverride();
}

function refusalText(error: InputError): string {
  return [`error: ${error.message}`, ...(error instanceof InputErrors ? error.lines : [])].map(oneLine).join('\n  ');
}

/** Runs one command line, given without the program's name, and leaves its status in `process.exitCode`. */
export async function run(argv: readonly string[]): Promise<void> {
  const program = newProgram();
  try {
    const asked = COMMANDS.filter(([name]) => name === argv[0]);
    for (const [name, load] of asked.length > 0 ? asked : COMMANDS) (await load()).define(program.command(name));
    await program.parseAsync(argv, { from: 'user' });
  } catch (error) {
    if (error instanceof InputError) console.error(refusalText(error));
    else if (!(error instanceof CommanderError)) console.error(error);
    process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : 2;
  }
}
