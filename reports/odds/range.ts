import { groups, sort } from 'd3-array';
import type { Change } from '../../harness/odds/changes.js';
import type { LevelOdds } from '../../harness/odds/level-odds.js';
import type { Answer, Debut } from '../../harness/odds/odds.js';
import { PUNCTUATION, type Lang } from '../../language/language.js';
import { labelOf, nameOf } from '../../language/names.js';
import {
  chanceColumn,
  chanceOrNull,
  changeLines,
  crowdColumns,
  figure,
  oddsColumns,
  reasonsText,
  rulesText,
} from './phrases.js';
import { tableOf, type Column, type Grid, type Section, type Table } from './sheet.js';
import { WORDS } from './words.js';

const bundledOf = ({ levels }: Answer): LevelOdds[] => levels.flatMap(({ bundled }) => bundled ?? []);

/** Every type of a world, over a range of levels. */
export function rangeSections(answer: Answer, lang: Lang): Section[] {
  const { range, levels, edits } = answer;
  const words = WORDS[lang];
  const { labelled } = PUNCTUATION[lang];
  const grid = (title: string, odds: readonly LevelOdds[]): Section[] =>
    odds.length > 0 ? [{ title, grid: gridOf(odds, lang), notes: [words.gridKey] }] : [];
  const columns: Column<LevelOdds>[] = [
    figure(words.headings.waveCount, ({ waves }) => String(waves.length)),
    ...crowdColumns([...levels, ...bundledOf(answer)], !edits, lang),
    chanceColumn(words.headings.leader, ({ leader }) => leader, lang),
  ];
  return [
    ...changeSections(answer, lang),
    { title: words.zombies, table: debutTable(answer, lang), notes: range.min > 1 ? [words.rangeStart] : [] },
    ...grid(edits ? labelled(words.byLevel, words.ofMod) : words.byLevel, levels),
    ...grid(labelled(words.byLevel, words.ofBundled), bundledOf(answer)),
    { title: words.eachLevel, table: levelTable(answer, columns, lang), notes: [words.crowdKey] },
  ];
}

/** The one type that is followed over a range. */
export function followedRangeSections(answer: Answer, lang: Lang): Section[] {
  const { levels, debuts, edits } = answer;
  const words = WORDS[lang];
  const debut = debuts[0]!;
  const before = bundledOf(answer);
  const story = debut.bundled && before.length > 0 ? debutLines(debut.bundled, before, lang) : [];
  const lines = [...debutLines(debut, levels, lang), ...story.slice(0, 1).map(words.inBundled)];
  if (debut.level === null && !debut.bundled?.level) return [{ lines }];

  const under = ({ zombies: [odds] }: LevelOdds): string =>
    rulesText(odds!.status === 'impossible' ? odds!.obstacles : odds!.ways, lang);
  const changedBy = ({ level }: LevelOdds): string =>
    rulesText(levels.find((each) => each.level === level)!.changes ?? [], lang);
  const columns: Column<LevelOdds>[] = [
    ...oddsColumns<LevelOdds>(({ zombies }) => zombies[0]!, lang),
    edits ? { heading: words.headings.changedBy, text: changedBy } : { heading: words.headings.rules, text: under },
  ];
  const table = levelTable(answer, columns, lang);
  return [
    { lines },
    ...changeSections(answer, lang),
    { title: words.eachLevel, chart: chartOf(answer, lang), table, notes: [words.zombiesKey, words.wavesKey] },
  ];
}

function levelTable({ levels, edits }: Answer, columns: Column<LevelOdds>[], lang: Lang): Table {
  const first = figure<LevelOdds>(WORDS[lang].headings.level, ({ level }) => String(level));
  return tableOf<LevelOdds>([first, ...columns], levels, edits && levels.map(({ bundled }) => bundled ?? null));
}

function debutLines({ type, level: first, ways }: Debut, levels: readonly LevelOdds[], lang: Lang): string[] {
  const words = WORDS[lang];
  const name = labelOf('type', type, lang);
  const closed = levels.findLast(({ level }) => first === null || level < first);
  const obstacles = closed && reasonsText(closed.zombies[0]!.obstacles, lang);
  if (first === null) return [words.isImpossible(name, obstacles!)];
  const waysFrom = (level: number): string =>
    reasonsText(
      ways.filter((way) => way.level === level),
      lang,
    );
  const later = [...new Set(ways.map(({ level }) => level))].slice(1);
  return [
    words.debut(name, first, waysFrom(first)),
    ...(obstacles ? [words.beforeThat(obstacles)] : first > 1 ? [words.rangeStart] : []),
    ...later.map((level) => words.fromLevel(level, waysFrom(level))),
  ];
}

function debutTable({ debuts, edits }: Answer, lang: Lang): Table {
  const { headings, impossible } = WORDS[lang];
  const columns: Column<Debut>[] = [
    { heading: headings.name, text: ({ type }) => labelOf('type', type, lang) },
    figure(headings.debut, ({ level }) => String(level ?? impossible)),
    {
      heading: headings.rules,
      text: ({ level, ways }) =>
        rulesText(
          ways.filter((way) => way.level === level),
          lang,
        ),
    },
  ];
  return tableOf<Debut>(columns, debuts, edits && debuts.map(({ bundled }) => bundled!));
}

/** For each type whose chance moves, and each rule that is the main cause somewhere, a typical level. */
function changeSections({ levels, debuts, edits }: Answer, lang: Lang): Section[] {
  const words = WORDS[lang];
  const moves = levels
    .flatMap(({ level, changes = [] }) => changes.map((change) => ({ level, ...change })))
    .filter(({ of }) => of === 'chance');
  const lines = debuts.flatMap(({ type }) => {
    const own = moves.filter((move) => move.type === type);
    return groups(own, ({ rules }) => rules[0]).flatMap(([, alike]) => {
      const typical = typicalOf(alike);
      const span = [...new Set([alike[0]!.level, alike.at(-1)!.level])].join('–');
      return changeLines(words.moved(labelOf('type', type, lang), alike.length, span, typical.level), typical, lang);
    });
  });
  return edits ? [{ title: words.changes, lines: lines.length > 0 ? lines : [words.noChanges] }] : [];
}

/** The median of the large moves. The very largest of many like ones would be the one with the most noise. */
function typicalOf<Move extends Change>(moves: readonly Move[]): Move {
  const sizeOf = ({ chance }: Change): number => Math.abs(chance.mod - chance.bundled);
  const sorted = sort(moves, sizeOf);
  const large = sorted.filter((move) => 2 * sizeOf(move) >= sizeOf(sorted.at(-1)!));
  return large[Math.floor(large.length / 2)]!;
}

function gridOf(levels: readonly LevelOdds[], lang: Lang): Grid {
  const rows = levels[0]!.zombies.map(({ type }, index) => ({
    label: nameOf('type', type, lang) ?? type,
    chances: levels.map(({ zombies }) => chanceOrNull(zombies[index]!)),
  }));
  return { heading: WORDS[lang].headings.level, steps: levels.map(({ level }) => level), rows };
}

function chartOf({ levels, edits }: Answer, lang: Lang): Grid {
  const grid = gridOf(levels, lang);
  const own = { ...grid.rows[0]!, chances: levels.map(({ zombies }) => zombies[0]!.chance) };
  if (!edits) return { ...grid, rows: [own] };
  const { ofMod, ofBundled } = WORDS[lang];
  const before = levels.map(({ bundled }) => bundled?.zombies[0]!.chance ?? null);
  return {
    ...grid,
    rows: [
      { ...own, label: ofMod },
      { label: ofBundled, chances: before },
    ],
  };
}
