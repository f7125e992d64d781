import { InvalidArgumentError, type Command } from 'commander';
import type { WorldName } from '../../engine/data/catalog.js';
import { gameWith } from '../../engine/data/game.js';
import { LAST_LEVEL } from '../../engine/generation/plan.js';
import type { Range } from '../../engine/random/draws.js';
import { writeWhole } from '../../files/write.js';
import { oddsFor, type Answer } from '../../harness/odds/odds.js';
import { InputError } from '../../protocol/input-error.js';
import { LIMITS } from '../../protocol/limits.js';
import { typeNamed } from '../../protocol/named.js';
import { oddsSheet } from '../../reports/odds/odds-sheet.js';
import { withExamples } from '../help.js';
import { overridesFrom, withDataOptions, type DataOptions } from '../options/data.js';
import { htmlOption, type HtmlOptions } from '../options/html.js';
import { langOption, type LangOptions } from '../options/lang.js';
import { worldOption } from '../options/level.js';
import { seedOption, wholeNumber } from '../options/parsers.js';
import { print, printJson } from '../terminal.js';
import { oddsText } from '../text/odds.js';

interface Options extends DataOptions, HtmlOptions, LangOptions {
  world: WorldName;
  level?: Range;
  zombie?: string;
  samples?: number;
  seed: number;
  json?: boolean;
}

export function define(command: Command): void {
  command
    .description('say how likely each zombie, leader and event is in a level')
    .addOption(worldOption().makeOptionMandatory())
    .option('--level <n>', 'a level, or a range such as 1-30 (default with --zombie: all)', levelRange)
    .option('--zombie <name>', 'follow one type, given by its ID, its name or a part of that')
    .option(
      '--samples <n>',
      'how often to generate each level (default: 20000, or fewer for a long range)',
      wholeNumber(10, LIMITS.sampledLevels),
    )
    .addOption(seedOption('seeds the sample').default(1))
    .option('--json', 'print every figure as JSON')
    .addOption(htmlOption('odds'))
    .addOption(langOption())
    .action(odds);
  withDataOptions(command);
  withExamples(
    command,
    '--world dark --level 54',
    '--world "Ancient Egypt" --level 1-20 --zombie gargantuar',
    `--world dark --level 54 --game-data '{"zombies":{"dark_king":{"WavePointCost":1500}}}'`,
    '--world 黑暗时代 --level 54 --zombie 国王 --lang zh',
  );
}

function levelRange(text: string): Range {
  const [, from, to = from] = /^(\d+)(?:\s*(?:-|–|~|\.\.)\s*(\d+))?$/.exec(text.normalize('NFKC')) ?? [];
  const [min, max] = [Number(from), Number(to)];
  if (1 <= min && min <= max && max <= LAST_LEVEL) return { min, max };
  throw new InvalidArgumentError(
    `It must be a level from 1 to ${LAST_LEVEL}, or a rising range of them, such as 1-30.`,
  );
}

async function odds(options: Options): Promise<void> {
  const { world, level, samples, seed, lang, html, profile = 'bundled' } = options;
  if (level === undefined && options.zombie === undefined)
    throw new InputError('give --level, or --zombie to follow one type through every level');
  const game = gameWith(overridesFrom(options));
  const answer = oddsFor({
    ...{ world, game, profile, samples, seed },
    range: level ?? { min: 1, max: LAST_LEVEL },
    zombie: options.zombie === undefined ? undefined : typeNamed(options.zombie, { catalog: game.catalog, world }),
    bundled: options.fromFiles && gameWith(overridesFrom({ profile })),
  });
  const sheet = oddsSheet(answer, lang);
  if (html !== undefined) {
    const { oddsPage } = await import('../../reports/odds/page.js');
    writeWhole(html, oddsPage(sheet, lang));
  }
  if (options.json) printJson({ format: 'pvz2-oracle-odds', version: 1, ...jsonOf(answer) });
  else print(oddsText(sheet));
}

/** The odds of a single level stand at the top, where those of a range are a list. */
function jsonOf(answer: Answer): object {
  const { range, levels, bossLevels, debuts, ...common } = answer;
  return range.min === range.max ? { ...common, ...levels[0] } : { ...common, range, bossLevels, debuts, levels };
}
