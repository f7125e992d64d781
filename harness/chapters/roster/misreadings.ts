import { patch, type Alternative, type Misreading } from '../../diagnose/patch.js';

const GENERATE = 'generation/generate.ts';
const SELECTION = 'generation/selection.ts';
const PURCHASES = 'generation/purchases.ts';
const ROSTER = 'generation/roster.ts';

export const misreadings: Misreading[] = [
  {
    name: 'pool-swap-removal',
    rule: 'ROSTER-01',
    mistake: "a picked entry's place is filled with the pool's last entry",
    cure: 'Remove it and keep the order of the rest.',
    patches: [
      patch(
        SELECTION,
        "picks.push(takeOut(designer, left, 'ROSTER-01', 'pool pick'));",
        "const type = pick(designer, left, 'ROSTER-01', 'pool pick'); picks.push(type); left[left.indexOf(type)] = left.at(-1)!; left.pop();",
      ),
    ],
  },
  {
    name: 'pool-with-replacement',
    rule: 'ROSTER-01',
    mistake: 'a picked entry stays in the pool, and can be picked again',
    cure: 'Take each pick out of the pool.',
    breaksLevels: true,
    patches: [patch(SELECTION, 'takeOut(designer, left,', 'pick(designer, left,')],
  },
  {
    name: 'high-cost-from-level-50',
    rule: 'ROSTER-02',
    mistake: 'the high-cost type is forced at BigZombieSureExistLevel itself',
    cure: 'Force it only above that level.',
    patches: [
      patch(SELECTION, 'level > settings.BigZombieSureExistLevel', 'level >= settings.BigZombieSureExistLevel'),
    ],
  },
  {
    name: 'high-cost-above-1500',
    rule: 'ROSTER-02',
    mistake: 'a type must cost more than 1500 to count as high-cost',
    cure: 'Count one that costs exactly 1500 too.',
    breaksLevels: true,
    patches: [patch(SELECTION, 'type.cost >= HIGH_COST', 'type.cost > HIGH_COST')],
  },
  {
    name: 'types-unlock-by-wave',
    rule: 'ROSTER-03',
    mistake: 'costly types are held back from the first waves',
    cure: 'Offer every selected type from wave 1, and let its cost decide.',
    patches: [
      patch(
        ROSTER,
        'fillWave(reserved.remaining, types, materializer)',
        'fillWave(reserved.remaining, types.filter((type) => wave > 3 || type.cost < 1500), materializer)',
      ),
    ],
  },
  {
    name: 'exact-cost-unaffordable',
    rule: 'ROSTER-04',
    mistake: 'a type that costs exactly the points left cannot be bought',
    cure: 'Buy at a cost of at most the points left; only the reservation is strict.',
    breaksLevels: true,
    patches: [patch(PURCHASES, 'type.cost <= remaining', 'type.cost < remaining')],
  },
  {
    name: 'running-weight-reaches-draw',
    rule: 'ROSTER-04',
    mistake: 'a type is bought when its running weight equals the draw',
    cure: 'Buy the first whose running weight exceeds it.',
    patches: [patch(PURCHASES, 'running <= draw', 'running < draw')],
  },
  {
    name: 'remainder-carried-over',
    rule: 'ROSTER-05',
    mistake: "a wave's unspent points pass to the next wave",
    cure: 'Start each wave with its own budget alone.',
    breaksLevels: true,
    patches: [
      patch(
        ROSTER,
        'return budgets.map((budget, index) => {',
        'let carried = 0; return budgets.map((budget, index) => { budget += carried;',
      ),
      patch(ROSTER, 'for (const id of filled.zombies)', 'carried = filled.remaining; for (const id of filled.zombies)'),
    ],
  },
  {
    name: 'reserves-at-exact-cost',
    rule: 'ROSTER-06',
    mistake: 'a type that costs exactly the points left is reserved',
    cure: 'Reserve only at a cost strictly below them.',
    patches: [patch(PURCHASES, 'type.cost < remaining', 'type.cost <= remaining')],
  },
  {
    name: 'reserves-in-every-wave',
    rule: 'ROSTER-06',
    mistake: 'every wave reserves the types not yet seen',
    cure: 'Reserve in the final wave alone.',
    patches: [patch(ROSTER, 'wave === budgets.length ?', 'wave > 0 ?')],
  },
  {
    name: 'skipped-type-barred',
    rule: 'ROSTER-07',
    mistake: 'a type that the reservation skipped is barred from the final wave',
    cure: 'Fill from all of the selected types.',
    patches: [
      patch(
        ROSTER,
        'const filled = fillWave(reserved.remaining, types, materializer);',
        'const isBarred = ({ id }: RosterType) => wave === budgets.length && !bought.includes(id) && !reserved.zombies.some((type) => type === id); const filled = fillWave(reserved.remaining, types.filter((type) => !isBarred(type)), materializer);',
      ),
    ],
  },
  {
    name: 'impossible-attempt-skipped',
    rule: 'ROSTER-09',
    mistake: 'an attempt with a probability of 0 takes no draw',
    cure: 'Draw for both attempts from level 4 on.',
    patches: [patch(ROSTER, 'const succeeds =', 'const succeeds = probability > 0 &&')],
  },
  {
    name: 'leader-attempt-each-wave',
    rule: 'ROSTER-09',
    mistake: 'each wave makes its own attempt at a leader',
    cure: 'Make one attempt for the whole level.',
    breaksLevels: true,
    patches: [
      patch(
        ROSTER,
        'wave === leaderWave ?',
        "level >= 4 && attempt(settings.LeaderProbability, 1, materializer, 'leader') ?",
      ),
    ],
  },
  {
    name: 'leader-at-least-cost',
    rule: 'ROSTER-10',
    mistake: 'a type that costs exactly LeaderMinWaveCost can lead',
    cure: 'Draw among the types that cost more.',
    breaksLevels: true,
    patches: [patch(PURCHASES, 'type.cost > settings.LeaderMinWaveCost', 'type.cost >= settings.LeaderMinWaveCost')],
  },
  {
    name: 'leader-takes-a-place',
    rule: 'ROSTER-10',
    mistake: "the leader takes the place of its wave's last purchase",
    cure: 'Append it to the filled wave, unpaid.',
    patches: [
      patch(ROSTER, 'roster.push(instruct(leaderType, true))', 'roster.splice(-1, 1, instruct(leaderType, true))'),
    ],
  },
];

export const alternatives: Alternative[] = [
  {
    name: 'types-in-reverse',
    rule: 'ROSTER-08',
    difference: 'The selected types lie in memory in the reverse of the order of their selection.',
    patches: [patch(SELECTION, 'selected.toSorted(', 'selected.toReversed().toSorted(')],
  },
  {
    name: 'leader-attempt-first',
    rule: 'ROSTER-11',
    difference: "The leader's attempt comes before the wealth zombie's.",
    patches: [
      patch(
        ROSTER,
        "const wealthWave = attempt(settings.WealthGodProbability, waveCount, materializer, 'wealth');",
        '',
      ),
      patch(
        ROSTER,
        'if (wealthWave === null ||',
        "const wealthWave = attempt(settings.WealthGodProbability, waveCount, materializer, 'wealth'); if (wealthWave === null ||",
      ),
    ],
  },
  {
    name: 'high-draws-succeed',
    rule: 'ROSTER-11',
    difference: 'An attempt succeeds on the highest draws, not the lowest.',
    patches: [patch(ROSTER, 'const succeeds = below(', 'const succeeds = 99 - below(')],
  },
  {
    name: 'lone-candidate-not-drawn',
    rule: 'ROSTER-12',
    difference: 'The only affordable type is bought without a draw.',
    patches: [patch(PURCHASES, 'let total = 0;', 'if (candidates.length === 1) return candidates[0]!; let total = 0;')],
  },
  {
    name: 'reserved-types-last',
    rule: 'ROSTER-12',
    difference: 'The reserved instructions stand, and get their levels, after the filled ones.',
    patches: [patch(ROSTER, '[...reserved.zombies, ...filled.zombies]', '[...filled.zombies, ...reserved.zombies]')],
  },
  {
    name: 'leader-counts-as-seen',
    rule: 'ROSTER-13',
    difference: "A leader's type counts as bought for the reservation.",
    patches: [patch(ROSTER, 'return roster;', 'if (leaderType !== null) bought.push(leaderType); return roster;')],
  },
  {
    name: 'picks-before-plant-food',
    rule: 'ROSTER-14',
    difference: 'The types are selected before the plant food is drawn.',
    patches: [
      patch(GENERATE, 'const quotas = planPlantFood(settings, level, plan.waves, streams.designer);', ''),
      patch(
        GENERATE,
        'const types = orderTypes(',
        'const quotas = planPlantFood(settings, level, plan.waves, streams.designer); const types = orderTypes(',
      ),
    ],
  },
  {
    name: 'flag-zombie-in-middle-row',
    rule: 'ROSTER-15',
    difference: 'The flag zombie asks for the middle row.',
    patches: [patch('battle/waves.ts', 'level: FLAG_ZOMBIE_LEVEL', 'level: FLAG_ZOMBIE_LEVEL, row: 2')],
  },
];
