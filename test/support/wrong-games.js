// Games that each have one known misreading, played where it can show.
import { MISREADINGS } from '../../dist/harness/diagnose/catalog.js';
import { NEEDS } from '../../dist/harness/logs/needs.js';
import { gradeOf } from '../../dist/harness/rules/registry.js';
import { gameWith, playBattle } from './games.js';

export const DOCUMENTED = MISREADINGS.filter(({ rule }) => gradeOf(rule) === 'documented');

/** The misreadings that 50 logged levels cannot show, by the reason. */
// prettier-ignore
export const UNSEEN = {
  'It changes which draws are spent, and not what can happen or how often': [
    'top-bit-shift', 'seed-zero-kept', 'scaled-draw', 'rejection-sampling', 'rosters-from-global', 'pool-swap-removal',
    'running-weight-reaches-draw', 'impossible-attempt-skipped', 'equal-levels-drawn', 'fixed-endpoint-not-drawn',
    'unused-endpoint-not-drawn', 'subset-from-shrinking-list', 'dinos-from-designer', 'dino-duplicates-are-free',
    'portal-rows-from-global', 'dropped-values-not-drawn', 'constant-value-not-drawn', 'running-weight-exceeds-draw',
    'child-level-by-percent', 'jam-keeps-the-order',
  ],
  'It differs only by a rounding, or at an exact tie': [
    'boost-rounded', 'zombie-level-in-doubles', 'zombie-level-unfused', 'whole-percent-chance', 'interpolation-in-doubles',
    'reserves-at-exact-cost', 'skipped-type-barred', 'leader-retreats-on-the-line', 'threshold-in-doubles',
    'strictly-below-threshold', 'rush-ends-past-792', 'pass-at-exactly-one', 'enters-at-exactly-half',
    'entrance-without-cell', 'free-at-completion', 'flung-at-exactly-300', 'loss-strictly-past',
  ],
  'No event tells of it, or it needs other settings or another mode': [
    'extents-default-to-zero', 'fixed-wave-interval', 'final-always-flag', 'high-cost-from-level-50', 'leader-marks-stack',
    'leader-bites-harder', 'extra-rate-added', 'level-counted-once', 'holes-from-top-row', 'loot-length-truncated',
    'loot-records-forgotten', 'loot-due-on-equality', 'loot-phase-from-played', 'loot-planned-once', 'loot-holder-uniform',
    'flag-zombie-without-loot', 'diamond-drops-no-coin', 'mower-writes-timestamp', 'rejected-drops-nothing',
    'request-while-shown', 'rush-in-name-only', 'rush-changes-the-budgets', 'smoke-hits-every-layer', 'pipe-as-a-queue',
    'won-without-checks', 'no-health-does-not-block', 'obstacles-never-block', 'progress-counted-locally',
    'stops-before-149', 'row-history-carried-over',
  ],
  'It shifts a share by less than our tests can see in 50 levels': [
    'types-unlock-by-wave', 'uniform-between-limits', 'metal-after-level-7', 'families-with-replacement',
    'final-wave-fed-first', 'cannon-in-the-water', 'counter-copied-before-raise',
  ],
};

/** These fail the audit, but leave no sign that tells them from every other mistake. */
export const UNNAMED = [
  'reserves-in-every-wave',
  'dino-grows-like-jam',
  'extent-off-by-one',
  'spawn-writes-timestamp',
  'jetpack-avoids-outer-rows',
  'tap-waits-four-seconds',
];

export const SHOWN = DOCUMENTED.filter(({ name }) => !Object.values(UNSEEN).flat().includes(name));

const STILL = { walking: false };
const CIRCLES = { habits: { circles: 0.9 }, lifetime: 20 };

/** Where a misreading needs more than a world that has its rule. */
const CIRCUMSTANCES = {
  'steam-without-designer': { world: 'steam' },
  'reserves-in-every-wave': { level: 31, ...STILL },
  'metal-from-the-start': { level: 6 },
  'dino-type-from-all-five': { level: 16 },
  'holes-one-level-late': { level: 34 },
  'latest-flag-count': { level: 41, ...STILL },
  'gargantuar-passed-over': { level: 54, ...STILL },
  'rows-without-history': { world: 'egypt', level: 54, lifetime: 8 },
  'extent-off-by-one': { level: 101, ...STILL },
  'placement-before-announcement': CIRCLES,
  'leader-is-elite': CIRCLES,
  'latest-costume-wins': CIRCLES,
  'circle-stacks-its-time': CIRCLES,
  'dying-zombie-counted': { world: 'egypt', level: 21, lifetime: 8, ...STILL },
  'scan-of-the-living': { level: 101, lifetime: 8 },
  'rejection-counted-as-damage': { world: 'dark', level: 101, lifetime: 100, ...STILL },
  'final-wave-guarded': { level: 16, autoNext: true },
  'children-rush': { world: 'modern', rush: true },
  'knockback-restarts-rush': { habits: { knockbacks: 1 }, rush: true, walking: true },
  'blocker-harmed-by-each': { level: 101, lifetime: 45, walking: true },
  'children-do-not-block': { world: 'modern' },
  'every-witch-skipped': { world: 'tale', lifetime: 100, ...STILL },
  'children-cannot-win': { world: 'modern', lifetime: 45, walking: true },
};

const WORLDS_OF_CHAPTER = { INTERP: ['eighties', 'dino', 'modern'], JAM: ['eighties'], STEAM: ['steam'] };

/** The battles of a game with this misreading, from seed 0 up. */
export function* battlesOf({ name, rule, patches }, count) {
  const game = gameWith(patches);
  const worlds = WORLDS_OF_CHAPTER[rule.split('-')[0]] ?? NEEDS.find(({ rules }) => rules.includes(rule))?.worlds;
  for (let seed = 0; seed < count; seed++)
    yield playBattle(game, seed, { world: worlds?.[seed % worlds.length], ...CIRCUMSTANCES[name] });
}
