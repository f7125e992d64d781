// The fields that Jam, the dinosaurs and the portals have in common.
import type { WorldName } from '../../../engine/data/catalog.js';
import type { Purpose } from '../../../engine/random/purpose.js';
import type { RuleId } from '../../../engine/rule-id.js';
import type { Draw } from '../../../protocol/operations.js';
import { drawsFor, field, FIXED } from '../../judge/field.js';
import type { Field, InLevel, Options, Rules, Spot } from '../../judge/field.js';

/** What every seeded value of a designer rests on: the order of its draws. */
export const DESIGNER_ORDER: Rules = ['INTERP-05', 'INTERP-04', 'RNG-04'];

/** The interpolation that put an event in this wave, or that passed it over. */
function schedulingDraws({ log }: Spot, wave: number): Draw[] {
  return log
    .filter(({ purpose, wave: from }) => ['first event', 'gap'].includes(purpose) && (from ?? 0) < wave)
    .slice(-2);
}

type WithEvents = Spot<unknown, { events: { wave: number }[] }>;

/** The draws for one purpose in the oracle's event `i`. */
export function inEvent(purpose: Purpose): Pick<Field<WithEvents>, 'decidedBy'> {
  return { decidedBy: (at) => drawsFor(at, purpose, at.oracle.events[at.i]?.wave ?? 0) };
}

export function eventWave(rules: Rules): Field<WithEvents> {
  return field('events.*.wave', 'timing', "the {ith} event's wave", rules, {
    decidedBy: (at) => schedulingDraws(at, at.oracle.events[at.i]?.wave ?? Infinity),
  });
}

export function eventField(path: string, what: string, rules: Rules, purpose: Purpose): Field<WithEvents> {
  return field(`events.*.${path}`, 'composition', `the {ith} event's ${what}`, rules, inEvent(purpose));
}

/** A designer's subset, whose size is interpolated between fixed ends. */
export function subsetFields(sizeRule: RuleId, pickRules: Rules): Field[] {
  return [
    field('subset.#', 'composition', "the subset's size", sizeRule, FIXED),
    field('subset.~', 'composition', "the subset's order", pickRules.with(0, 'INTERP-05')),
    field('subset.*', 'composition', "the subset's {ith} entry", pickRules, {
      decidedBy: (at) => drawsFor(at, 'subset pick').slice(0, 6),
    }),
  ];
}

export function drawnInWave(purpose: Purpose): Options<Spot> {
  return { decidedBy: (at) => drawsFor(at, purpose, at.i + 1) };
}

export const ROW_DRAW: Options<Spot> = { decidedBy: (at) => [drawsFor(at, 'row', at.i + 1)[at.j]] };

/** A wave's event in a whole level. One that only one side has is a matter of the schedule, and no other world has any. */
export function scheduled(
  world: WorldName,
  [path, name, purpose]: [path: string, name: string, purpose: Purpose],
  [schedule, content]: [schedule: Rules, content: Rules],
  restsOn: (at: InLevel) => Rules = () => [],
): Field<InLevel>[] {
  const isSchedule = ({ expected, actual }: Spot): boolean => !expected || !actual;
  const inOwnWorld = (rules: Rules) => (at: InLevel) =>
    at.input.world === world ? [...rules, ...restsOn(at)] : 'DATA-01';
  const decidedBy = (at: Spot): Draw[] => schedulingDraws(at, at.i + 1);
  return [
    field(path, 'timing', name, inOwnWorld(schedule), { when: isSchedule, decidedBy }),
    field(path, 'composition', name, inOwnWorld(content), { when: (at) => !isSchedule(at), ...drawnInWave(purpose) }),
  ];
}
