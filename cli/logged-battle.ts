import type { Command } from 'commander';
import { gameWith } from '../engine/data/game.js';
import type { LoggedLevel } from '../files/play-log/read.js';
import { writeWhole } from '../files/write.js';
import { causesOf } from '../harness/chapters/clock/causes.js';
import { spansOf } from '../harness/chapters/clock/spans.js';
import { findingsOf, inspectLogged } from '../harness/logs/inspect.js';
import { withoutIndex } from '../harness/logs/play.js';
import { plural } from '../language/text.js';
import { InputError } from '../protocol/input-error.js';
import { overridesFrom } from './options/data.js';
import type { HtmlOptions } from './options/html.js';
import type { LangOptions } from './options/lang.js';
import type { LevelOptions } from './options/level.js';
import type { LogOptions } from './options/log.js';
import { print, printJson, printNotes } from './terminal.js';
import { loggedBattleText } from './text/logged-battle.js';

type Options = Partial<LevelOptions> & LogOptions & HtmlOptions & LangOptions & { line?: number; json?: boolean };

const FOR_THE_ORACLES_BATTLE = ['seed', 'script', 'lifetime', 'walking', 'autoNext', 'rush', 'until', 'tickRate'];

/** Picks one of a log's levels: the one that holds `--line`, or else the first of `--world` and `--level`. */
export class Choice {
  count = 0;
  level: LoggedLevel | undefined;

  constructor(private readonly options: Options) {}

  offer(logged: LoggedLevel): void {
    this.count++;
    const { line, world = logged.world, level = logged.level } = this.options;
    const isWanted =
      line === undefined ? !this.level && world === logged.world && level === logged.level : logged.line <= line;
    if (isWanted) this.level = logged;
  }
}

/** Prints and draws a logged level, with the reason that each wave came when it did. */
export async function tellLogged(
  file: string,
  { level: logged, count }: Choice,
  options: Options,
  command: Command,
): Promise<void> {
  const stray = command.options.find(
    (option) =>
      FOR_THE_ORACLES_BATTLE.includes(option.attributeName()) &&
      command.getOptionValueSource(option.attributeName()) === 'cli',
  );
  if (stray) throw new InputError(`${stray.long} is for a battle that the oracle plays, and ${file} is a play log`);
  if (count === 0) throw new InputError(`${file} holds no event of a known kind`);
  if (!logged)
    throw new InputError(
      `${file} holds ${plural(count, 'level')}, and none ${options.line ? `at line ${options.line}` : 'of that world and number'}`,
    );
  if (count > 1 && options.line === undefined)
    printNotes([`${file} holds ${count} levels. This one starts at line ${logged.line}, and --line chooses another.`]);

  const overrides = overridesFrom(options);
  const inspected = inspectLogged(logged, { game: gameWith(overrides), gameData: overrides.gameData });
  const { play } = inspected;
  const findings = findingsOf(inspected);
  const waves = spansOf(play).flatMap((span) => (span.advance ? { span, causes: causesOf(play, span) } : []));
  if (options.html !== undefined) {
    const { wordingOf } = await import('./report/depict.js');
    const { depictPlay } = await import('./report/depict-play.js');
    const { picturePage } = await import('../reports/page/picture-page.js');
    const marked = findings.find(({ line }) => line === options.line) ?? findings[0];
    writeWhole(options.html, picturePage({ ...depictPlay(play, marked), ...wordingOf(options.lang) }, options.lang));
  }
  if (!options.json) return print(loggedBattleText(logged, play, waves, findings, options.lang));
  printJson({
    format: 'pvz2-oracle-logged-level',
    version: 1,
    ...{ world: play.world, level: play.level, frame: play.frame },
    advances: waves.map(({ span: { wave, advance }, causes }) => ({
      after: wave,
      time: advance!.time,
      line: advance!.line,
      causes,
    })),
    findings: findings.map(({ rule, line, where, expected, actual }) => ({ rule, line, where, expected, actual })),
    events: play.entries.map(withoutIndex),
  });
}
