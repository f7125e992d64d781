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

const RULES: [Aspect, RegExp][] = [
  ['placement', /^(ROW|SPAWN|CIRCLE|KING|RUSH|PIPE)-|^(DINO-04|MODERN-04|STEAM-03|PORTAL-11)$/],
  ['timing', /^(CLOCK|NEXT|SMOKE|WIN|LOSS|BATTLE)-|^(JAM-06|DINO-02|MODERN-02|STEAM-04|PORTAL-0[23478])$/],
  ['strength', /^(STRENGTH|HEALTH)-|^(STEAM-05|PORTAL-06)$/],
  ['rewards', /^(FOOD|LOOT)-/],
  ['plan', /^PLAN-/],
];

/** The aspect of a forced finding, which names a rule and no field. */
export function aspectOfRule(rule: string): Aspect {
  return RULES.find(([, pattern]) => pattern.test(rule))?.[0] ?? 'composition';
}
