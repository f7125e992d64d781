/** What `--ignore` can mask. */
export const ASPECTS = [
  'plan',
  'composition',
  'strength',
  'placement',
  'timing',
  'rewards',
  'data',
  'random',
  'draws',
] as const;
export type Aspect = (typeof ASPECTS)[number];
