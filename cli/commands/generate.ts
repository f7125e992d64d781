import { Option, type Command } from 'commander';
import { catalogWith, typeOf } from '../../engine/data/catalog.js';
import type { Level } from '../../engine/generation/level.js';
import type { Draw } from '../../protocol/operations.js';
import { call } from '../../protocol/oracle.js';
import { withExamples } from '../help.js';
import { withDataOptions } from '../options/data.js';
import { htmlOption, writeHtml, type HtmlOptions } from '../options/html.js';
import { langOption, type LangOptions } from '../options/lang.js';
import { levelOption, levelRequest, worldOption, type LevelOptions } from '../options/level.js';
import { seedOption } from '../options/parsers.js';
import { print, printJson, printNotes } from '../terminal.js';
import { explainText } from '../text/explain.js';
import { levelText } from '../text/level.js';

interface Options extends LevelOptions, HtmlOptions, LangOptions {
  json?: boolean;
  explain?: boolean;
  format: 'text' | 'json' | 'game';
}

export function define(command: Command): void {
  command
    .description('generate one level')
    .addOption(worldOption().makeOptionMandatory())
    .addOption(levelOption().makeOptionMandatory())
    .addOption(seedOption('seeds every game stream').default(1))
    .addOption(
      new Option('--format <name>', '"game" is a level file in the game\'s format')
        .choices(['text', 'json', 'game'])
        .default('text'),
    )
    .addOption(new Option('--json', 'the same as --format json').conflicts('format'))
    .addOption(new Option('--explain', 'also list every draw, and what it was for').conflicts('format'))
    .addOption(htmlOption('level'))
    .addOption(langOption())
    .action(generate);
  withDataOptions(command);
  withExamples(
    command,
    '--world eighties --level 36 --seed 7',
    '--world egypt --level 4 --explain',
    '--world 黑暗时代 --level 54 --lang zh',
  );
}

async function generate(options: Options): Promise<void> {
  const request = levelRequest(options);
  const log: Draw[] | undefined = options.explain ? [] : undefined;
  const level = call('level.generate', request, log);
  await writeHtml(options, { op: 'level.generate', input: request, expected: level });
  if (options.format === 'game') return printGameFile(level);
  if (options.json || options.format === 'json') return printJson({ ...level, explanation: log });
  const catalog = catalogWith(request.gameData);
  print(levelText(level, (type) => typeOf(catalog, type).WavePointCost, options.lang));
  if (log) print(['', ...explainText(log, options.lang)]);
}

async function printGameFile(level: Level): Promise<void> {
  const { gameFileOf, lostInGameFile } = await import('../../files/game/write-level.js');
  printJson(gameFileOf(level));
  printNotes([`the game's format cannot hold ${lostInGameFile(level).join(', ')}`]);
}
