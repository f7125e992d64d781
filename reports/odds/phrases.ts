import type { Change } from '../../harness/odds/changes.js';
import type { Spread } from '../../harness/odds/estimates.js';
import type { Crowd, Odds } from '../../harness/odds/level-odds.js';
import type { Reason } from '../../harness/odds/reasons.js';
import { PUNCTUATION, type Lang } from '../../language/language.js';
import { percent } from '../../language/text.js';
import { CAUSES } from './causes.js';
import { NOTHING, type Column } from './sheet.js';
import { WORDS } from './words.js';

/** Rounding never makes a share look like none, or like all. */
export function shareText(share: number): string {
  if (share > 0 && share < 0.001) return '<0.1%';
  return share > 0.999 && share < 1 ? '>99.9%' : percent(share);
}

/** The same in whole percent, for a grid. */
export function gridText(chance: number | null): string {
  if (chance === null) return '×';
  if (chance === 0) return '·';
  return chance < 0.01 ? '<1' : String(chance < 1 ? Math.min(99, Math.round(100 * chance)) : 100);
}

/** In percentage points. A margin is rounded up. */
export function pointsText(margin: number): string {
  return String(Math.ceil(10_000 * margin - 1e-6) / 100);
}

export function wholeText(value: number): string {
  return String(Math.round(value)).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function countText(mean: number): string {
  return mean > 0 && mean < 0.01 ? '<0.01' : mean.toFixed(2);
}

/** "3–7, 9" */
function runsText(numbers: readonly number[], lang: Lang): string {
  const starts = numbers.filter((number) => !numbers.includes(number - 1));
  const ends = numbers.filter((number) => !numbers.includes(number + 1));
  const runs = starts.map((start, index) => (start === ends[index] ? String(start) : `${start}–${ends[index]}`));
  return PUNCTUATION[lang].list(runs);
}

function chanceText({ status, chance }: Odds, lang: Lang): string {
  return { seen: shareText(chance), 'never-seen': WORDS[lang].neverSeen, impossible: WORDS[lang].impossible }[status];
}

export function chanceOrNull({ status, chance }: Odds): number | null {
  return status === 'impossible' ? null : chance;
}

export function reasonText({ cause, rules }: Reason, lang: Lang): string {
  const { aside, list } = PUNCTUATION[lang];
  return aside(CAUSES[lang][cause], list(rules));
}

export function reasonsText(reasons: readonly Reason[], lang: Lang): string {
  return WORDS[lang].reasons(reasons.map((reason) => reasonText(reason, lang)));
}

export function rulesText(cited: readonly Pick<Reason, 'rules'>[], lang: Lang): string {
  return PUNCTUATION[lang].list([...new Set(cited.flatMap(({ rules }) => rules))]);
}

export function verdictOn(name: string, odds: Odds, lang: Lang): string {
  const words = WORDS[lang];
  if (odds.status === 'impossible') return words.isImpossible(name, reasonsText(odds.obstacles, lang));
  if (odds.status === 'never-seen') return words.isNeverSeen(name, `${pointsText(odds.margin)}%`);
  return words.isSeen(name, shareText(odds.chance), pointsText(odds.margin));
}

/** A changed chance with the steps that moved under it, or a changed number. */
export function changeLines(name: string, change: Change, lang: Lang): string[] {
  const { of, chance, expected, steps } = change;
  const words = WORDS[lang];
  const both = ({ bundled, mod }: Change['chance']): string => `${shareText(bundled)} → ${shareText(mod)}`;
  const numbers = `${countText(expected.bundled)} → ${countText(expected.mod)}`;
  return [
    words.change(name, of === 'chance' ? both(chance) : words.changedNumber(numbers), rulesText([change], lang)),
    ...steps.map((step) => `  ${PUNCTUATION[lang].labelled(reasonText(step, lang), both(step))}`),
  ];
}

export function figure<Item>(heading: string, text: (item: Item) => string): Column<Item> {
  return { heading, text, isFigure: true };
}

export function chanceColumn<Item>(heading: string, oddsOf: (item: Item) => Odds, lang: Lang): Column<Item> {
  return { ...figure(heading, (item) => chanceText(oddsOf(item), lang)), share: (item) => oddsOf(item).chance };
}

/** How likely, how many, and in which waves. */
export function oddsColumns<Item>(oddsOf: (item: Item) => Odds, lang: Lang): Column<Item>[] {
  const { headings } = WORDS[lang];
  const ifSeen = (text: (odds: Odds) => string) => (item: Item) =>
    oddsOf(item).status === 'seen' ? text(oddsOf(item)) : NOTHING;
  const wavesText = ({ waves, usualWaves }: Odds & { usualWaves?: number[] }): string =>
    runsText(usualWaves ?? waves.filter(({ chance }) => chance > 0).map(({ wave }) => wave), lang) || headings.asLeader;
  return [
    chanceColumn(headings.chance, oddsOf, lang),
    figure(
      headings.expected,
      ifSeen(({ expected }) => countText(expected)),
    ),
    figure(
      headings.ifPresent,
      ifSeen(({ expected, chance }) => countText(expected / chance)),
    ),
    { heading: headings.inWaves, text: ifSeen(wavesText) },
  ];
}

/** Beside a mod there is no room for the ranges. The bars are scaled to the largest of `all`. */
export function crowdColumns(all: readonly Crowd[], withRanges: boolean, lang: Lang): Column<Crowd>[] {
  const { headings } = WORDS[lang];
  const rangeText = ({ min, max }: Spread): string =>
    min === max ? wholeText(min) : `${wholeText(min)}–${wholeText(max)}`;
  const columnsOf = (part: keyof Crowd, heading: string, meanText: (mean: number) => string): Column<Crowd>[] => {
    const largest = Math.max(1, ...all.map((crowd) => crowd[part].mean));
    return [
      {
        ...figure<Crowd>(heading, (crowd) => meanText(crowd[part].mean)),
        share: (crowd) => crowd[part].mean / largest,
      },
      ...(withRanges ? [figure<Crowd>(headings.seen, (crowd) => rangeText(crowd[part]))] : []),
    ];
  };
  return [
    ...columnsOf('headCount', headings.zombies, (mean) => mean.toFixed(1)),
    ...columnsOf('health', headings.health, wholeText),
  ];
}
