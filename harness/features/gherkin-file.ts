// Reads a feature file as an editor or a Chinese keyboard left it. No line changes its number.
import { compile, dialects, Errors } from '@cucumber/gherkin';
import { IdGenerator } from '@cucumber/messages';
import type { Background, Examples, Feature, GherkinDocument, Pickle, Rule, Scenario } from '@cucumber/messages';
import { readText } from '../../files/read.js';
import { InputError } from '../../protocol/input-error.js';
import { LIMITS } from '../../protocol/limits.js';
import { quoted } from '../../protocol/suggest.js';
import { parseGherkin } from '../rules/parse.js';
import { replaceNames } from './names.js';

export interface GherkinFile {
  file: string;
  /** Tidied, so that Cucumber reads it as we do. */
  lines: string[];
  feature: Feature;
  pickles: readonly Pickle[];
}

export type Block = Feature | Rule | Background | Scenario | Examples;

/** A block and all the blocks inside it. */
export function blocksOf(block: Block): Block[] {
  const children = 'children' in block ? block.children.flatMap((child) => Object.values<Block>({ ...child })) : [];
  return [block, ...[...children, ...('examples' in block ? block.examples : [])].flatMap(blocksOf)];
}

export const scenariosOf = (feature: Feature): Scenario[] => blocksOf(feature).filter((block) => 'examples' in block);

/** Spaces, and the marks that Gherkin itself looks for. */
function withPlainMarks(line: string): string {
  return line
    .replace(/\p{Cf}/gu, '')
    .replace(/\s/g, ' ')
    .replaceAll('｜', '|')
    .replace(/^([^:：]*)：/, '$1: ');
}

/** A comma between two digits stays, as "1,000" may be one number or two. */
export function tidied(line: string): string {
  return line
    .replace(/[，、]/g, ', ')
    .normalize('NFKC')
    .replaceAll('’', "'")
    .replaceAll('−', '-')
    .replace(/(?<!\d),|,(?!\d)/g, ', ')
    .replace(/ +/g, ' ')
    .replace(/ ?[.。]? ?$/, '');
}

function parse(file: string, lines: string[], newId = IdGenerator.incrementing()): GherkinDocument {
  try {
    return parseGherkin(lines.join('\n'), newId);
  } catch (error) {
    if (!(error instanceof Errors.GherkinException)) throw error;
    const [{ location, message } = error] = (error.errors ?? []) as Errors.GherkinException[];
    throw new InputError(`${file}:${location.line}: ${parseProblem(message, lines[location.line - 1]?.trim())}`);
  }
}

function parseProblem(message: string, line: string | undefined): string {
  if (message.includes('Language not supported'))
    return `${quoted(line)} names no language of Gherkin; try en, zh-CN or zh-TW`;
  if (message.includes('inconsistent cell count'))
    return "this row has not as many cells as the table's first; each ends with |";
  if (!message.includes('expected: #')) return message.replace(/^\(\d+:\d+\): /, '');
  if (line === undefined) return 'the file ends too early';
  if (dialects['zh-CN']!.feature.some((keyword) => line.startsWith(keyword)))
    return 'a file with Chinese keywords must start with the line "# language: zh-CN"';
  if (message.includes('#FeatureLine')) return `a feature file starts with "Feature:", and not with ${quoted(line)}`;
  return `${quoted(line)} cannot stand here; check its keyword, such as "Scenario:", "Given" or "Examples:", and its capital letter`;
}

/** An outline multiplies its steps, so a small file can stand for very many. */
function stepCount(feature: Feature): number {
  const shared = blocksOf(feature).flatMap((block) => ('steps' in block && !('examples' in block) ? block.steps : []));
  const counts = scenariosOf(feature).map(
    ({ steps, examples }) =>
      (shared.length + steps.length) * Math.max(1, examples.flatMap(({ tableBody }) => tableBody).length),
  );
  return counts.reduce((sum, count) => sum + count, 0);
}

function linesToTidy(block: Block): { location: { line: number } }[] {
  if ('tableBody' in block) return [block.tableHeader ?? [], ...block.tableBody].flat();
  return 'steps' in block ? block.steps.flatMap((step) => [step, ...(step.dataTable?.rows ?? [])]) : [];
}

export function readGherkinFile(file: string): GherkinFile {
  const lines = readText(file, LIMITS.featureBytes)
    .split(/\r\n?|\n/)
    .map(withPlainMarks);
  const garbled = lines.findIndex((line) => line.includes('\ufffd') && !line.trimStart().startsWith('#'));
  if (garbled >= 0) throw new InputError(`${file}:${garbled + 1}: this is not UTF-8; save the file as UTF-8`);

  const { feature } = parse(file, lines);
  if (!feature) throw new InputError(`${file} holds no scenario`);
  if (stepCount(feature) > LIMITS.featureSteps)
    throw new InputError(`${file} has more than the limit of ${LIMITS.featureSteps} steps, with its outlines' rows`);
  for (const { location } of blocksOf(feature).flatMap(linesToTidy))
    lines[location.line - 1] = tidied(lines[location.line - 1]!);
  replaceNames(
    file,
    lines,
    blocksOf(feature).filter((block) => 'steps' in block),
  );

  const newId = IdGenerator.incrementing();
  const document = parse(file, lines, newId);
  return { file, lines, feature: document.feature!, pickles: compile(document, file, newId) };
}
