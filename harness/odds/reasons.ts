import type { RuleId } from '../../engine/rule-id.js';

/** Each cause that the odds give, with the rules behind it. */
const RULES = {
  // The ways into a level.
  purchase: ['ROSTER-04'],
  reservation: ['ROSTER-06'],
  'high-cost': ['ROSTER-02'],
  leader: ['ROSTER-10'],
  wealth: ['ROSTER-09'],
  flag: ['PLAN-12'],
  jam: ['JAM-07'],
  portal: ['PORTAL-01'],
  'music-event': ['JAM-05'],
  'dinosaur-event': ['DINO-03'],
  'portal-event': ['MODERN-03'],

  // What closes a way.
  'not-in-world': ['DATA-01'],
  'no-picks': ['ROSTER-01'],
  'always-displaced': ['ROSTER-02'],
  'too-dear': ['ROSTER-05'],
  weightless: ['ROSTER-04'],
  'too-early-for-extras': ['ROSTER-09'],
  'no-attempt-succeeds': ['ROSTER-09'],
  'cannot-lead': ['ROSTER-10'],
  'too-early-for-music': ['JAM-02'],
  'no-wave-for-music': ['JAM-06'],
  'no-wave-for-dinosaurs': ['DINO-02'],
  'no-wave-for-portals': ['MODERN-02'],

  // With the ways, the steps that make up a chance.
  picked: ['ROSTER-01'],
  displaced: ['ROSTER-02'],
  unbought: ['ROSTER-06'],
  'unbought-or-replaced': ['ROSTER-06', 'JAM-09'],
} satisfies Record<string, RuleId[]>;

export type Cause = keyof typeof RULES;

export interface Reason {
  cause: Cause;
  rules: RuleId[];
}

export function because(cause: Cause): Reason {
  return { cause, rules: RULES[cause] };
}

export function rulesOf(reasons: readonly Reason[]): RuleId[] {
  return [...new Set(reasons.flatMap(({ rules }) => rules))];
}

/** A type's chance is the sum of the shares of these steps, each with its sign. They are in the order of generation. */
// prettier-ignore
export const STEPS: readonly Cause[] = [
  'picked', 'displaced', 'high-cost', 'unbought', 'unbought-or-replaced', 'leader', 'wealth', 'flag', 'jam', 'portal',
];

export function signOf(cause: Cause): 1 | -1 {
  return cause === 'displaced' || cause === 'unbought' || cause === 'unbought-or-replaced' ? -1 : 1;
}
