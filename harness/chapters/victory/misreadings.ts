import { patch, type Alternative, type Misreading } from '../../diagnose/patch.js';

const VICTORY = 'battle/victory.ts';
const GATE = 'if ((zombie.flags & COUNTED) === 0) return false;';

export const misreadings: Misreading[] = [
  {
    name: 'won-without-checks',
    rule: 'WIN-01',
    mistake: 'a level with no completion check counts as won',
    cure: 'Require at least one.',
    patches: [patch(VICTORY, 'checks.length > 0 &&', '')],
  },
  {
    name: 'won-on-a-clear-board',
    rule: 'WIN-02',
    mistake: 'a clear board wins although the wave clock has not finished',
    cure: 'Require both.',
    patches: [patch(VICTORY, '() => field.clockFinished,', '')],
  },
  {
    name: 'children-do-not-block',
    rule: 'WIN-03',
    mistake: 'the victory scan skips zombies that belong to no wave',
    cure: 'Scan every zombie, whatever its marker.',
    patches: [patch(VICTORY, GATE, `${GATE} if (zombie.marker < 0) return false;`)],
  },
  {
    name: 'no-health-does-not-block',
    rule: 'WIN-04',
    mistake: 'a zombie with no body health is left out of the victory scan',
    cure: 'That alone is no exemption.',
    patches: [patch(VICTORY, GATE, `${GATE} if (zombie.body <= 0) return false;`)],
  },
  {
    name: 'every-witch-skipped',
    rule: 'WIN-05',
    mistake: 'every type with "witch" in its name is left out of the victory scan',
    cure: 'Compare the exact name.',
    patches: [
      patch(
        VICTORY,
        'NEVER_BLOCKING.includes(zombie.type)',
        'NEVER_BLOCKING.some((name) => zombie.type.includes(name))',
      ),
    ],
  },
  {
    name: 'obstacles-never-block',
    rule: 'WIN-06',
    mistake: 'barrels, statues and encased zombies are skipped on the lawn too',
    cure: 'Skip them only while they are off it.',
    patches: [patch(VICTORY, 'return column < 0 ||', 'return true ||')],
  },
  {
    name: 'flung-at-exactly-300',
    rule: 'WIN-08',
    mistake: 'a flung zombie at Y −300 exactly is skipped',
    cure: 'Its Y must be strictly below.',
    patches: [patch(VICTORY, 'zombie.y < -300', 'zombie.y <= -300')],
  },
];

export const alternatives: Alternative[] = [
  {
    name: 'dying-does-not-block',
    rule: 'WIN-09',
    difference: 'The victory scan has no flag gate, and skips zombies in ZS_Die.',
    patches: [patch(VICTORY, GATE, "if (zombie.state === 'ZS_Die') return false;")],
  },
];
