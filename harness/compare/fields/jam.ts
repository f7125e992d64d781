import type { Instruction } from '../../../engine/generation/level.js';
import type { Draw } from '../../../protocol/operations.js';
import { also, drawCount, drawsFor, field, FIXED, ifCertain } from '../field.js';
import type { Field, Spot, SpotOf, Tables } from '../field.js';
import { hasSameEntries, valueAt } from '../values.js';

/** What every seeded value of a designer rests on: the order of its draws. */
export const DESIGNER_ORDER = 'INTERP-05 INTERP-04 RNG-04';
export const JAM_ORDER = `JAM-14 ${DESIGNER_ORDER}`;

/** The interpolation that put an event in this wave, or that passed it over. */
export function schedulingDraws({ log }: Spot, wave: number): Draw[] {
  return log.filter(({ purpose, wave: from }) => /^(first event|gap)$/.test(purpose) && (from ?? 0) < wave).slice(-2);
}

type WithEvents = Spot<unknown, { events: { wave: number }[] }>;

/** The draws for one purpose in the oracle's event `i`. */
export function inEvent(purpose: string): Pick<Field<WithEvents>, 'decidedBy'> {
  return { decidedBy: (at) => drawsFor(at, purpose, at.oracle.events[at.i]?.wave ?? 0) };
}

export function eventWave(rules: string): Field<WithEvents> {
  return field('events.*.wave', 'timing', "the {ith} event's wave", rules, {
    decidedBy: (at) => schedulingDraws(at, at.oracle.events[at.i]?.wave ?? Infinity),
  });
}

/** A designer's subset, whose size is interpolated between fixed ends. */
export function subsetFields(sizeRule: string, pickRules: string): Field[] {
  return [
    field('subset.#', 'composition', "the subset's size", sizeRule, FIXED),
    field('subset.~', 'composition', "the subset's order", pickRules.replace(/^\S+/, 'INTERP-05')),
    field('subset.*', 'composition', "the subset's {ith} entry", pickRules, {
      decidedBy: (at) => drawsFor(at, 'subset pick').slice(0, 6),
    }),
  ];
}

/** The instructions at `path`, in the waves that Jam worked on. */
export function jammedFields<At extends Spot>(
  path: string,
  restsOn: (at: At) => string,
  otherLevels: (at: At) => string,
  when: (at: At) => boolean,
): Field<At>[] {
  const resting = (rule: string) => (at: At) => `${rule} ${JAM_ORDER}${restsOn(at)}`;
  const levelsOf = (side: unknown, { i }: At): number[] => {
    const steps = path.split('.').map((step) => (step === '*' ? i : step));
    return ((valueAt(side, steps) ?? []) as Instruction[]).map(({ level }) => level);
  };
  // Jam only moves levels about, so a wave with other levels went wrong in something else.
  const levelRule = (at: At): string =>
    at.expected === at.actual || hasSameEntries(levelsOf(at.oracle, at), levelsOf(at.output, at))
      ? resting('JAM-09')(at)
      : otherLevels(at);
  const options = { when, decidedBy: (at: At) => drawsFor(at, 'removal', at.i + 1) };
  return [
    field(`${path}.*.type`, 'composition', "wave {i} after Jam, {jth} zombie's type", resting('JAM-09'), options),
    field(`${path}.*.level`, 'strength', "wave {i} after Jam, {jth} zombie's level", levelRule, { when }),
    field(
      `${path}.*.leader`,
      'composition',
      'wave {i} after Jam, whether the {jth} zombie is a leader',
      resting('JAM-10'),
      options,
    ),
  ];
}

/** Which noted level goes to which newcomer is only inferred. */
function replacedLevelRule({ input: { zombies, count }, i }: SpotOf<'jam.replace'>): string {
  return `JAM-09${also(count > 1 && i >= zombies.length - count, 'JAM-14')}`;
}

const removals = { decidedBy: (at: Spot) => drawsFor(at, 'removal').slice(0, 7) };

export const jam: Tables<'subset.pick' | `jam.${'music' | 'replace' | 'apply'}`> = {
  'subset.pick': [...subsetFields('JAM-04', 'JAM-04'), drawCount('global', ({ log }) => `JAM-04${ifCertain(log)}`)],
  'jam.music': [
    field('candidates.~', 'composition', 'the order of the candidates', 'JAM-14', FIXED),
    field('candidates.*', 'composition', 'the {ith} candidate', 'JAM-02', FIXED),
    ...subsetFields('JAM-03', `JAM-04 ${JAM_ORDER}`),
    drawCount('global', `JAM-04 ${JAM_ORDER}`),
  ],
  'jam.replace': [
    field('zombies.#', 'composition', 'the number of zombies', 'JAM-10', FIXED),
    [
      field('zombies.*.type', 'composition', "the {ith} zombie's type", 'JAM-09', removals),
      field('zombies.*.level', 'strength', "the {ith} zombie's level", replacedLevelRule, removals),
      field('zombies.*.leader', 'composition', 'whether the {ith} zombie is a leader', 'JAM-10'),
    ],
    drawCount('global', ({ log }) => `JAM-09${ifCertain(log)}`),
  ],
  'jam.apply': [
    [
      eventWave(`JAM-06 ${JAM_ORDER}`),
      field('events.*.music', 'composition', "the {ith} event's music", `JAM-05 ${JAM_ORDER}`, inEvent('music')),
      field(
        'events.*.type',
        'composition',
        "the {ith} event's replacement type",
        `JAM-07 ${JAM_ORDER}`,
        inEvent('replacement type'),
      ),
      field(
        'events.*.count',
        'composition',
        "the {ith} event's number replaced",
        `JAM-08 ${JAM_ORDER}`,
        inEvent('number replaced'),
      ),
    ],
    field('waves.#', 'plan', 'the number of waves', 'JAM-10', FIXED),
    [
      field('waves.*.#', 'composition', 'the number of zombies in wave {i}', 'JAM-10', FIXED),
      ...jammedFields(
        'waves.*',
        () => '',
        () => 'JAM-10',
        () => true,
      ),
    ],
    drawCount('global', JAM_ORDER),
  ],
};
