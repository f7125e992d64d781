// All that an operation reports after running updates rests on the assumed order of an update.
import type { RuleId } from '../../../engine/rule-id.js';
import type { Aspect } from '../../../protocol/aspects.js';
import { drawCount, field, type Field, type Spot, type Timeline } from '../../judge/field.js';

export const TIMED = 'BATTLE-02';
export const TIMED_EVENTS: Timeline = { restsOn: () => [TIMED] };

export const atTheEnd = (path: string, aspect: Aspect, name: string, rule: RuleId): Field =>
  field(path, aspect, name, [rule, TIMED]);

/** An operation with nothing but events shows something even when none happens. */
export const quiet = (aspect: Aspect, rule: RuleId): Field =>
  atTheEnd('events.#', aspect, 'the number of events', rule);

const FIELD_ASPECTS: Record<string, Aspect> = {
  id: 'composition',
  type: 'composition',
  level: 'strength',
  state: 'timing',
};

/** The zombies that are left, each field with its rule. The events have shown those rules, so agreeing adds nothing. */
export function survivors(list: string, rules: Record<string, RuleId>): Field[] {
  return Object.entries(rules).map(([name, rule]) => ({
    ...atTheEnd(
      `${list}.*.${name}`,
      FIELD_ASPECTS[name] ?? 'placement',
      `at the end, the {ith} zombie's ${name}`,
      rule,
    ),
    when: ({ expected, actual }: Spot) => expected !== actual,
  }));
}

export const WALKERS = { id: 'BATTLE-05', x: 'BATTLE-04', row: 'BATTLE-03', state: 'BATTLE-03' } as const;
export const remainingHealth = (rule: RuleId): Field =>
  atTheEnd('health', 'strength', "the wave's health at the end", rule);

/** A stream that no event has drawn from shows nothing of this rule. */
export const spent = (stream: string, rule: RuleId): Field =>
  drawCount(stream, ({ expected, actual }) => [expected === 0 && actual === 0 ? 'RNG-06' : rule, TIMED]);
