import { execa } from 'execa';

/**
 * The first of these commands that runs here: each a name, or a whole trial run. Without one the test is skipped with the reason,
 * except under CI=true, where a missing program must not hide a test.
 */
export async function needProgram(context, ...commands) {
  for (const command of commands) {
    const [program, ...args] = Array.isArray(command) ? command : [command, '--version'];
    if (!(await execa(program, args, { reject: false, input: '' })).failed) return command;
  }
  const reason = `${commands.map((command) => [command].flat().join(' ')).join(' or ')} does not run here`;
  if (process.env.CI === 'true') throw new Error(reason);
  context.skip(reason);
}
