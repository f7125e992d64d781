import { range } from 'd3-array';
import { ROWS } from '../../../engine/data/lawn.js';
import type { Parameter } from '../../../engine/generation/interpolation.js';
import { chancesOf, recordChoice, recordRepeats } from '../../judge/statistics/chances.js';
import { restingOn, topBy, type Distribution, type Observer } from '../../judge/statistics/distribution.js';
import { sum } from '../../judge/values.js';
import type { Designed, LevelSample } from '../level-sample.js';
import { choose } from '../roster/pick-chances.js';
import type { Design } from './invariants.js';
import { outcomesOf } from './outcomes.js';

/** An interpolated value that a level shows. */
export interface Value {
  parameter: Parameter;
  /** Undefined if the level stops before it shows. */
  value: number | undefined;
}
type Reader<Sample> = (sample: Sample) => Value[];

/** The first wave, and the gaps before events that had to come. The end of the level hides long gaps more than short ones. */
function timingsOf(sample: Designed): Value[] {
  const { design, events } = sample;
  if (!design) return [];
  const { schedule } = design;
  const latest = (parameter: Parameter): number => outcomesOf(parameter, sample.level).at(-1)!;
  return [...events, undefined]
    .filter((_, count) => latest(schedule.firstIndex) + count * latest(schedule.gap) < sample.shown.waves.length)
    .map((event, count) =>
      count === 0
        ? { parameter: schedule.firstIndex, value: event?.index }
        : { parameter: schedule.gap, value: event && event.index - events[count - 1]!.index },
    );
}

const is = (value: Value['value'], outcome: number): boolean | undefined =>
  value === undefined ? undefined : value === outcome;

/** INTERP-01 */
export function spreadOf<Sample extends Designed>(
  read: Reader<Sample>,
  wanted: Parameter,
  label: (value: number) => string,
): Observer<Sample> {
  return (sample, record) => {
    const chances = chancesOf(outcomesOf(wanted, sample.level));
    if (chances.size < 2) return;
    const values = read(sample).flatMap(({ parameter, value }) => (parameter === wanted ? [value] : []));
    for (const value of values)
      for (const [outcome, chance] of chances) record(label(outcome), is(value, outcome), chance);
    recordRepeats(record, values, chances);
  };
}

/** One draw between interpolated limits would make every possible value equally likely. INTERP-03 */
function unevenness(read: Reader<LevelSample>): Observer {
  return (sample, record) => {
    for (const { parameter, value } of read(sample)) {
      const chances = [...chancesOf(outcomesOf(parameter, sample.level))];
      const [likeliest, chance] = topBy(chances, ([, chance]) => chance);
      if (chances.some(([, other]) => other < chance)) record('the likeliest value', is(value, likeliest), chance);
    }
  };
}

/** Every candidate is as likely to be in the subset as any other, and so to come first. JAM-04, DINO-01, MODERN-01 */
export function firstChoice(wanted: Design): Observer<Designed> {
  return ({ design, events: [first], level }, record) => {
    if (design !== wanted || !first) return;
    const candidates = design.candidatesAt(level);
    for (const name of candidates) record(name, first.choices[0] === name, 1 / candidates.length);
  };
}

/** The same question of all a level's events, which needs fewer levels, but whole ones. */
export function ofAllEvents(first: Distribution<Designed>, title: string): Distribution<Designed> {
  const observe: Observer<Designed> = ({ design, events, level }, record) => {
    if (design)
      recordChoice(
        record,
        events.flatMap(({ choices }) => choices),
        design.candidatesAt(level),
      );
  };
  return { ...first, title, observe };
}

function subsetSizeOf({ schedule, candidatesAt }: Design, level: number): number {
  return Math.min(outcomesOf(schedule.subsetSize, level)[0]!, candidatesAt(level).length);
}

/** The chance that so many even draws among `size` meet every one. */
function chanceOfAll(size: number, draws: number): number {
  return sum(range(size + 1).map((out) => (-1) ** out * choose(size, out) * (1 - out / size) ** draws));
}

/** The events reach all of the subset. Taking turns, which MODERN-03 would allow, shows it all still more often. */
export function wholeSubset(wanted: Design): Observer<Designed> {
  return ({ design, events, level }, record) => {
    const size = subsetSizeOf(wanted, level);
    if (design !== wanted || events.length < size) return;
    const shown = new Set(events.flatMap(({ choices }) => choices)).size;
    record('as many kinds as its subset', shown === size, { min: chanceOfAll(size, events.length), max: 1 });
  };
}

/** JAM-05, DINO-03, MODERN-08 */
export function repeats(wanted: Design): Observer<Designed> {
  return ({ design, events, level }, record) => {
    if (design !== wanted) return;
    const size = subsetSizeOf(design, level);
    for (let count = 1; count < events.length; count++)
      record('the same as the event before', events[count]!.choices[0] === events[count - 1]!.choices[0], 1 / size);
  };
}

/** Only the first event's: the others depend on how the list is refilled. DINO-04, MODERN-04 */
export function firstRows(wanted: Design): Observer<Designed> {
  return ({ design, events }, record) => {
    const rows = design === wanted && events[0]?.rows;
    if (rows) for (const row of ROWS) record(`row ${row}`, rows.includes(row), rows.length / ROWS.length);
  };
}

export const firstWaves = ({ schedule }: Design): Observer<Designed> =>
  spreadOf(timingsOf, schedule.firstIndex, (index) => `wave ${index + 1}`);
export const gaps = ({ schedule }: Design): Observer<Designed> =>
  spreadOf(timingsOf, schedule.gap, (waves) => `a gap of ${waves}`);

/** `sizesOf` reads the counts and columns of whichever designer a level has. */
export function interpolationDistributions(
  sizesOf: Reader<LevelSample>,
): Record<'timings' | 'sizes', Distribution<LevelSample>> {
  const ask = restingOn('jam', 'dinosaur', 'modern');
  return {
    timings: ask(
      'interpolated-timings',
      'INTERP-03',
      'The uneven spread of first waves and gaps',
      unevenness(timingsOf),
    ),
    sizes: ask('interpolated-sizes', 'INTERP-03', 'The uneven spread of counts and columns', unevenness(sizesOf)),
  };
}
