import type { Command } from 'commander';
import { DEFAULT_UNTIL } from '../../engine/battle/battle.js';
import { catalogWith } from '../../engine/data/catalog.js';
import { playableLevel } from '../../files/game/playable.js';
import type { LevelInFile } from '../../files/game/shown-level.js';
import {
  placedInScript,
  readScript,
  skippedNotes,
  withTypesSpeltOut,
  type ScriptFile,
} from '../../files/script-file.js';
import { InputError } from '../../protocol/input-error.js';
import { LIMITS } from '../../protocol/limits.js';
import type { Input, Output } from '../../protocol/operations.js';
import { call, RefusedRequest } from '../../protocol/oracle.js';
import { withExamples } from '../help.js';
import { overridesFrom, withDataOptions } from '../options/data.js';
import { htmlOption, writeHtml, type HtmlOptions } from '../options/html.js';
import { langOption, type LangOptions } from '../options/lang.js';
import { levelOption, levelRequest, worldOption, type LevelOptions } from '../options/level.js';
import { withLogOptions, type LogOptions } from '../options/log.js';
import { duration, seedOption, wholeNumber } from '../options/parsers.js';
import { print, printJson, printNotes } from '../terminal.js';
import { battleText } from '../text/battle.js';

interface Options extends Partial<LevelOptions>, HtmlOptions, LangOptions, LogOptions {
  line?: number;
  seed: number;
  script?: string;
  lifetime: number | false;
  until: number;
  tickRate: number;
  walking?: boolean;
  autoNext?: boolean;
  rush?: boolean;
  json?: boolean;
}

type Request = Input<'battle.run'>;

/** The `library` stream is no game stream: a process always starts it from this seed (RNG-08). */
const LIBRARY_SEED = 5489;
const seconds = duration(0, LIMITS.battleSeconds);

export function define(command: Command): void {
  command
    .description('play one level from its countdown to victory or loss, or tell one that a game logged')
    .argument(
      '[file]',
      "a level file, as Level JSON or in the game's format, or a play log (default: a generated level)",
    )
    .addOption(worldOption())
    .addOption(levelOption())
    .addOption(seedOption('seeds every game stream').default(1))
    .option('--script <file>', 'a JSON list of what the player does: harm, taps, blockers and so on')
    .option('--lifetime <seconds>', 'kill each zombie this long after its creation', seconds, 10)
    .option('--no-lifetime', 'let zombies live until the script kills them')
    .option('--walking', 'let zombies walk')
    .option('--auto-next', 'turn automatic next-wave on')
    .option('--rush', 'turn the initial rush on')
    .option('--until <seconds>', 'stop a battle that has not ended by then', seconds, DEFAULT_UNTIL)
    .option('--tick-rate <n>', 'updates a second', wholeNumber(1, 1000), 100)
    .option('--json', 'print the whole trace')
    .addOption(htmlOption('battle'))
    .addOption(langOption())
    .option(
      '--line <n>',
      'of a play log, tell the level that holds this line (default: the first)',
      wholeNumber(1, Number.MAX_SAFE_INTEGER),
    )
    .action(battle);
  withLogOptions(command);
  withDataOptions(command);
  withExamples(
    command,
    '--world modern --level 31 --seed 7',
    '--world egypt --level 1 --no-lifetime --walking',
    'level.json --script script.json',
    'play.log --line 212 --html battle.html',
  );
}

async function battle(file: string | undefined, options: Options, command: Command): Promise<void> {
  const found = file === undefined ? undefined : await readOrTell(file, options, command);
  if (found?.length === 0) return;
  const { seed, lifetime, until, tickRate, walking = false, autoNext = false, rush = false } = options;
  const written = options.script === undefined ? undefined : readScript(options.script);
  printNotes(written?.notes ?? []);
  const setting = found ? fromFile(file!, found, options) : generated(options);
  const script = written && withTypesSpeltOut(written, setting.level, catalogWith(setting.gameData));
  const request: Request = {
    ...setting,
    ...(script && { script: script.script }),
    ...(lifetime !== false && { lifetime }),
    ...{ until, tickRate, walking, autoNext, rush },
    // `global` goes on from where generation left it.
    streams: {
      wave: { seed },
      global: { seed, skip: setting.level.draws?.global ?? 0 },
      library: { seed: LIBRARY_SEED },
    },
  };
  const trace = play(request, file, script);
  await writeHtml(options, { op: 'battle.run', input: request, expected: trace });
  if (options.json) printJson(trace);
  else print(battleText(request, trace, options.lang));
  if (script) printNotes(skippedNotes(script, trace.events));
}

function generated(options: Options): Omit<Request, 'streams'> {
  const { world, level } = options;
  if (world === undefined || level === undefined) throw new InputError('give --world and --level, or a level file');
  return { level: call('level.generate', levelRequest({ ...options, world, level })), ...overridesFrom(options) };
}

/** A level file's levels. A play log has none to be played, and is told as it is. */
async function readOrTell(file: string, options: Options, command: Command): Promise<LevelInFile[]> {
  const { readLogsOrLevels } = await import('../logs-or-levels.js');
  const { Choice, tellLogged } = await import('../logged-battle.js');
  const choice = new Choice(options);
  const { levels, notes } = await readLogsOrLevels([file], { ...options, byHand: true }, (logged) =>
    choice.offer(logged),
  );
  printNotes(notes);
  if (levels.length === 0) await tellLogged(file, choice, options, command);
  return levels;
}

function fromFile(file: string, found: readonly LevelInFile[], options: Options): Omit<Request, 'streams'> {
  if (found.length > 1) throw new InputError(`${file} holds ${found.length} levels, and a battle plays one`);
  const { level, overrides, options: own, notes } = playableLevel(found[0]!, overridesFrom(options));
  const overruled = (['world', 'level'] as const).filter((name) => (options[name] ?? level[name]) !== level[name]);
  printNotes([...notes, ...overruled.map((name) => `--${name} is not used, as the file says ${level[name]}`)]);
  return { level, ...overrides, ...own };
}

/** A refusal names the file that is at fault. */
function play(request: Request, levelFile?: string, script?: ScriptFile): Output<'battle.run'> {
  try {
    return call('battle.run', request);
  } catch (error) {
    if (!(error instanceof RefusedRequest)) throw error;
    const [part, entry] = error.path;
    if (part === 'level' && levelFile !== undefined) throw new InputError(`${levelFile}: ${error.message}`);
    throw part === 'script' && entry !== undefined ? placedInScript(error, script!) : error;
  }
}
