import { ROWS } from '../../../engine/data/lawn.js';
import type { Parameter } from '../../../engine/generation/interpolation.js';
import { restingOn, topBy, type Distribution, type LevelSample, type Observer } from '../../audit/distribution.js';
import type { Design } from './invariants.js';
import { outcomesOf } from './outcomes.js';

/** An interpolated value that a level shows. */
export interface Value {
  parameter: Parameter;
  /** Undefined if the level stops before it shows. */
  value: number | undefined;
}
type Reader = (sample: LevelSample) => Value[];

/** The first wave, and the gaps before events that had to come. The end of the level hides long gaps more than short ones. */
function timingsOf(sample: LevelSample): Value[] {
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

function chanceOf(value: number, outcomes: readonly number[]): number {
  return outcomes.filter((outcome) => outcome === value).length / outcomes.length;
}

/** INTERP-01 */
export function spreadOf(read: Reader, wanted: Parameter, label: (value: number) => string): Observer {
  return (sample, record) => {
    for (const { parameter, value } of read(sample)) {
      const outcomes = outcomesOf(parameter, sample.level);
      if (parameter !== wanted || outcomes[0] === outcomes.at(-1)) continue;
      for (const outcome of new Set(outcomes)) record(label(outcome), is(value, outcome), chanceOf(outcome, outcomes));
    }
  };
}

/** One draw between interpolated limits would make every possible value equally likely. INTERP-03 */
function unevenness(read: Reader): Observer {
  return (sample, record) => {
    for (const { parameter, value } of read(sample)) {
      const outcomes = outcomesOf(parameter, sample.level);
      const likeliest = topBy(outcomes, (outcome) => chanceOf(outcome, outcomes));
      const chance = chanceOf(likeliest, outcomes);
      if (chance > 1 / new Set(outcomes).size) record('the likeliest value', is(value, likeliest), chance);
    }
  };
}

/** Every candidate is as likely to be in the subset as any other, and so to come first. JAM-04, DINO-01, MODERN-01 */
export function firstChoice(wanted: Design): Observer {
  return ({ design, events: [first], level }, record) => {
    if (design !== wanted || !first) return;
    const candidates = design.candidatesAt(level);
    for (const name of candidates) record(name, first.choices[0] === name, 1 / candidates.length);
  };
}

/** JAM-05, DINO-06, MODERN-08 */
export function repeats(wanted: Design): Observer {
  return ({ design, events, level }, record) => {
    if (design !== wanted) return;
    const size = Math.min(outcomesOf(design.schedule.subsetSize, level)[0]!, design.candidatesAt(level).length);
    for (let count = 1; count < events.length; count++)
      record('the same as the event before', events[count]!.choices[0] === events[count - 1]!.choices[0], 1 / size);
  };
}

/** Only the first event's: the others depend on how the list is refilled. DINO-04, MODERN-04 */
export function firstRows(wanted: Design): Observer {
  return ({ design, events }, record) => {
    const rows = design === wanted && events[0]?.rows;
    if (rows) for (const row of ROWS) record(`row ${row}`, rows.includes(row), rows.length / ROWS.length);
  };
}

export const firstWaves = ({ schedule }: Design): Observer =>
  spreadOf(timingsOf, schedule.firstIndex, (index) => `wave ${index + 1}`);
export const gaps = ({ schedule }: Design): Observer =>
  spreadOf(timingsOf, schedule.gap, (waves) => `a gap of ${waves}`);

/** `sizesOf` reads the counts and columns of whichever designer a level has. */
export function interpolationDistributions(sizesOf: Reader): Distribution<LevelSample>[] {
  const ask = restingOn('jam', 'dinosaur', 'modern');
  return [
    ask('interpolated-timings', 'INTERP-03', 'The uneven spread of first waves and gaps', unevenness(timingsOf)),
    ask('interpolated-sizes', 'INTERP-03', 'The uneven spread of counts and columns', unevenness(sizesOf)),
  ];
}
