// A team's feature files as rules, one for each file, so that verdicts, baselines and reports treat them like ours.
import { readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { attempt } from '../../files/attempt.js';
import { plural } from '../../language/text.js';
import { gradeOfTags, OWN_PREFIX } from '../../language/grades.js';
import { InputError, InputErrors } from '../../protocol/input-error.js';
import { scenarioOf, unwrapped } from '../rules/parse.js';
import type { Rule } from '../rules/registry.js';
import { readGherkinFile, scenariosOf, type GherkinFile } from './gherkin-file.js';
import { proofread } from './proofread.js';

/** Notepad adds the second extension. */
const EXTENSION = /\.feature(\.txt)?$/i;
const NOT_THE_TEAMS = /(^|[\\/])(\.|node_modules[\\/])/;
const MOST_SLIPS_SHOWN = 10;

/** Each file under a path, with the name that it goes by there. */
function filesAt(path: string): { file: string; name: string }[] {
  if (!attempt(`read ${path}`, () => statSync(path).isDirectory())) return [{ file: path, name: basename(path) }];
  const names = attempt(`read ${path}`, () => readdirSync(path, { recursive: true, encoding: 'utf8' }))
    .filter((name) => EXTENSION.test(name) && !NOT_THE_TEAMS.test(name))
    .sort();
  if (names.length === 0) throw new InputError(`${path} holds no .feature file`);
  return names.map((name) => ({ file: join(path, name), name }));
}

/** Letters and digits of any script, which a baseline and a command line both take as they are. */
function slugOf(text: string): string {
  const words = text
    .normalize('NFKC')
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? ['untitled'];
  return [...words.join('-')].slice(0, 60).join('');
}

/** The same IDs, with a number after each that has come before. */
function madeDistinct(ids: readonly string[]): string[] {
  const taken = new Set<string>();
  const counts = new Map<string, number>();
  for (const id of ids) {
    let [free, count] = [id, counts.get(id) ?? 1];
    while (taken.has(free)) free = `${id}-${++count}`;
    counts.set(id, count);
    taken.add(free);
  }
  return [...taken];
}

/** A scenario goes by its `@case:` tag or else its title, and a row of an outline also by its first cell. */
function caseNames({ feature, pickles }: GherkinFile): string[] {
  const scenarios = scenariosOf(feature);
  const titles = scenarios.map(
    ({ tags, name }) => tags.find((tag) => tag.name.startsWith('@case:'))?.name.slice(6) ?? name,
  );
  const rows = scenarios.flatMap(({ examples }) => examples.flatMap(({ tableBody }) => tableBody));
  const names = new Map([
    ...madeDistinct(titles.map(slugOf)).map((name, index) => [scenarios[index]!.id, name] as const),
    ...rows.map(({ id, cells }) => [id, slugOf(cells[0]?.value ?? '')] as const),
  ]);
  return madeDistinct(pickles.map(({ astNodeIds }) => astNodeIds.map((id) => names.get(id)).join('.')));
}

function ruleOf(source: GherkinFile, id: string): Rule {
  const { file, feature, pickles, lines } = source;
  const [names, gherkin] = [caseNames(source), lines.join('\n')];
  return {
    id,
    grade: gradeOfTags(feature.tags),
    chapter: 'Your own scenarios',
    title: feature.name,
    statement: unwrapped(feature.description),
    citations: [],
    file,
    line: feature.location.line,
    scenarios: pickles.map((pickle, index) => ({ ...scenarioOf(pickle, id, names[index]!), own: true, gherkin })),
  };
}

function refuseSlips(sources: readonly GherkinFile[]): void {
  const slips = sources.flatMap((source) => proofread(source).map((slip) => ({ ...slip, file: source.file })));
  if (slips.length === 0) return;
  throw new InputErrors(`no verdict, as your features have ${plural(slips.length, 'mistake')}`, [
    ...slips
      .slice(0, MOST_SLIPS_SHOWN)
      .flatMap(({ file, line, problem, help }) => [
        `${file}:${line}: ${problem}`,
        ...(help?.() ?? []).map((text) => `  ${text}`),
      ]),
    '`pvz2-oracle steps` lists every sentence.',
  ]);
}

/** The rules in these files and folders. A file that is named twice counts once. */
export function readOwnRules(paths: readonly string[]): Rule[] {
  const found = new Map<string, { file: string; name: string }>();
  for (const entry of paths.flatMap(filesAt)) {
    const real = attempt(`read ${entry.file}`, () => realpathSync(entry.file));
    if (!found.has(real)) found.set(real, entry);
  }
  const sources = [...found.values()].map(({ file }) => readGherkinFile(file));
  refuseSlips(sources);
  const ids = madeDistinct([...found.values()].map(({ name }) => OWN_PREFIX + slugOf(name.replace(EXTENSION, ''))));
  return sources.map((source, index) => ruleOf(source, ids[index]!));
}
