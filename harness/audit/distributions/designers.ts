import { ROWS } from '../../../engine/data/lawn.js';
import { DINO_COUNT } from '../../../engine/generation/dinosaur.js';
import type { Parameter } from '../../../engine/generation/interpolation.js';
import { JAM_COUNT } from '../../../engine/generation/jam.js';
import { PORTAL_COLUMN, PORTAL_COUNT } from '../../../engine/generation/modern.js';
import type { Grade } from '../../../protocol/grades.js';
import type { Scheduler } from '../../forced/designers.js';
import { outcomesOf } from '../../forced/parameters.js';
import { DESIGNS, sizesOf, timingsOf, type Value } from './designer-values.js';
import { topBy, type Distribution, type LevelSample } from './distribution.js';

type Observer = Distribution<LevelSample>['observe'];

const CHAPTERS: Record<Scheduler, string> = { jam: 'JAM', dinosaur: 'DINO', modern: 'MODERN' };

function chanceOf(value: number, outcomes: readonly number[]): number {
  return outcomes.filter((outcome) => outcome === value).length / outcomes.length;
}

/** INTERP-01 */
function values(read: (sample: LevelSample) => Value[], wanted: Parameter, label: (value: number) => string): Observer {
  return (sample, trial) => {
    for (const { parameter, value } of read(sample)) {
      const outcomes = outcomesOf(parameter, sample.level);
      if (parameter !== wanted || outcomes[0] === outcomes.at(-1)) continue;
      for (const outcome of new Set(outcomes)) trial(label(outcome), value === outcome, chanceOf(outcome, outcomes));
    }
  };
}

/** One draw between interpolated limits would make every possible value equally likely. INTERP-03 */
function unevenness(read: (sample: LevelSample) => Value[]): Observer {
  return (sample, trial) => {
    for (const { parameter, value } of read(sample)) {
      const outcomes = outcomesOf(parameter, sample.level);
      const likeliest = topBy(outcomes, (outcome) => chanceOf(outcome, outcomes));
      const chance = chanceOf(likeliest, outcomes);
      if (chance > 1 / new Set(outcomes).size) trial('the likeliest value', value === likeliest, chance);
    }
  };
}

/** Every candidate is as likely to be in the subset as any other, and so to come first. JAM-04, DINO-01, MODERN-01 */
function firstChoice(wanted: Scheduler): Observer {
  return (sample, trial) => {
    const { design } = sample;
    if (design?.designer !== wanted || design.events.length === 0) return;
    const candidates = design.candidates(sample.level);
    for (const name of candidates) trial(name, design.events[0]!.choices[0] === name, 1 / candidates.length);
  };
}

/** JAM-05, DINO-06, MODERN-08 */
function repeats(wanted: Scheduler): Observer {
  return (sample, trial) => {
    const { design } = sample;
    if (design?.designer !== wanted) return;
    const { schedule, events } = design;
    const size = Math.min(outcomesOf(schedule.subsetSize, sample.level)[0]!, design.candidates(sample.level).length);
    for (let count = 1; count < events.length; count++)
      trial('the same as the event before', events[count]!.choices[0] === events[count - 1]!.choices[0], 1 / size);
  };
}

/** Only the first event's: the others depend on how the list is refilled. DINO-04, MODERN-04 */
function firstRows(wanted: Scheduler): Observer {
  return (sample, trial) => {
    const { design } = sample;
    const rows = design?.designer === wanted && design.events[0]?.rows;
    if (rows) for (const row of ROWS) trial(`row ${row}`, rows.includes(row), rows.length / ROWS.length);
  };
}

function distribution(
  name: string,
  rule: string,
  title: string,
  observe: Observer,
  grade: Grade = 'documented',
): Distribution<LevelSample> {
  const chapter = rule.split('-')[0]!;
  const basis =
    chapter === 'INTERP' ? { restsOn: Object.values(CHAPTERS) } : { restsOn: [chapter], follows: 'INTERP-03' };
  return { name, rule, grade, title, observe, ...basis };
}

function timings(designer: Scheduler, name: string, event: string): Distribution<LevelSample>[] {
  const { firstIndex, gap } = DESIGNS[designer].schedule;
  return [
    distribution(
      `${name}-first-wave`,
      firstIndex.rule,
      `The wave of the first ${event}`,
      values(timingsOf, firstIndex, (index) => `wave ${index + 1}`),
    ),
    distribution(
      `${name}-gap`,
      gap.rule,
      `The gap between ${event}s`,
      values(timingsOf, gap, (waves) => `a gap of ${waves}`),
    ),
  ];
}

export const DESIGNERS: Distribution<LevelSample>[] = [
  distribution('interpolated-timings', 'INTERP-03', 'The uneven spread of first waves and gaps', unevenness(timingsOf)),
  distribution('interpolated-sizes', 'INTERP-03', 'The uneven spread of counts and columns', unevenness(sizesOf)),

  ...timings('jam', 'jam', 'Jam'),
  distribution('jam-music', 'JAM-04', "The first Jam's music", firstChoice('jam')),
  distribution('jam-repeats', 'JAM-05', 'How often the music repeats', repeats('jam')),
  distribution(
    'jam-count',
    'JAM-08',
    'How many zombies a Jam replaces',
    values(sizesOf, JAM_COUNT, (count) => `${count} replaced`),
  ),

  ...timings('dinosaur', 'dino', 'dinosaur event'),
  distribution('dino-type', 'DINO-01', "The first dinosaur's type", firstChoice('dinosaur')),
  distribution(
    'dino-count',
    'DINO-03',
    'How many dinosaurs an event has',
    values(sizesOf, DINO_COUNT, (count) => `${count} in an event`),
  ),
  distribution('dino-rows', 'DINO-04', "The first dinosaurs' rows", firstRows('dinosaur')),
  distribution('dino-repeats', 'DINO-06', 'How often the dinosaur type repeats', repeats('dinosaur'), 'inferred'),

  // Modern's gap has one possible value at each level.
  timings('modern', 'portal', 'portal event')[0]!,
  distribution('portal-family', 'MODERN-01', "The first portal's family", firstChoice('modern')),
  distribution(
    'portal-count',
    'MODERN-03',
    'How many portals an event has',
    values(sizesOf, PORTAL_COUNT, (count) => `${count} in an event`),
  ),
  distribution(
    'portal-column',
    'MODERN-03',
    "A portal's column",
    values(sizesOf, PORTAL_COLUMN, (column) => `column ${column}`),
  ),
  distribution('portal-rows', 'MODERN-04', "The first portals' rows", firstRows('modern')),
  distribution('portal-repeats', 'MODERN-08', 'How often the portal family repeats', repeats('modern'), 'inferred'),
];
