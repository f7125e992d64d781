import type { PlayableWave } from '../../../engine/battle/waves.js';
import { EXCLUDED_STATES, IN_PIPE } from '../../../engine/battle/zombie.js';
import { drill, type Drill } from '../../drills/drill.js';
import {
  battle,
  inEveryWave,
  MOST_WAVES,
  times,
  zombies,
  type BattleOptions,
  type Exercise,
  type Script,
} from '../../drills/exercises.js';
import { ALL_DEADLINES } from '../clock/drills.js';
import { THRESHOLDS } from './distributions.js';

const GIANT = 'egypt_gargantuar_danger';
const COUNTING_STATES = [IN_PIPE, 'ZS_Eat', 'ZS_Idle', 'ZS_Attack'];

/** A first wave, and then some that keep it from being the one before a large wave. Without bookkeeping, when it ends still tells. */
function opening(wave: PlayableWave, script: Script = [], more: Partial<BattleOptions> = {}): Exercise {
  return battle([wave, ...times(4, () => zombies('mummy'))], { script, until: 40, ...more });
}

const after = (seconds: number, zombie: string, what: Partial<Script[number]> = { kill: true }): Script[number] => ({
  wave: 1,
  after: seconds,
  zombie,
  ...what,
});

/** Each mummy is a twentieth of its wave, so the one whose death ends the wave tells the fraction. */
function whittled(): Exercise {
  const script = inEveryWave(MOST_WAVES, (wave) =>
    times(6, (place) => ({ after: 5 + 2 * place, zombie: `${wave}.${place + 2}`, kill: true as const })),
  );
  return battle(
    times(MOST_WAVES, () => zombies(GIANT, ...times(6, () => 'mummy'))),
    { script, until: ALL_DEADLINES, lifetime: 19 },
  );
}

export const drills: Drill[] = [
  drill('HEALTH-01', 'whole-wave', "A leader's raised health and the flag zombie are part of a wave's health", () => [
    opening(
      {
        zombies: [
          { type: 'mummy_armor2', leader: true },
          { type: 'mummy_armor1', level: 3 },
        ],
      },
      [after(6, '1.1', { damage: 600 }), after(12, '1.2')],
    ),
    opening({ ...zombies('mummy'), flagZombie: 'mummy_flag' }, [after(6, '1.flag')]),
    opening({ ...zombies('mummy', 'mummy', 'mummy', 'mummy'), flagZombie: 'mummy_flag', jam: 'jam_pop' }, [
      after(6, '1.1', { damage: 150 }),
      after(12, '1.2'),
    ]),
  ]),
  drill('HEALTH-02', 'helmets-and-flags', 'A helmet counts, and a zombie without the flag 0x2 does not', () => [
    opening(zombies('mummy_armor2'), [after(6, '1.1', { damage: 500 })]),
    opening(zombies('mummy_armor2', 'mummy_armor2', 'mummy'), [after(6, '1.3')]),
    opening({ zombies: [{ type: GIANT, flags: 0 }, { type: 'mummy' }] }, [after(6, '1.2')]),
    opening({ zombies: [{ type: GIANT, flags: 0x1003 }, { type: 'mummy' }] }, [after(6, '1.2')]),
  ]),
  drill('HEALTH-03', 'other-waves', "Survivors and portals' children neither prop a wave up nor bring it down", () => [
    ...['1.1', '2.1'].map((zombie) =>
      opening(zombies(GIANT), [{ wave: 2, after: 6, zombie, kill: true }], { until: 65 }),
    ),
    opening({ ...zombies('mummy'), portals: times(3, (row) => ({ family: 'dark', row, column: 6 })) }, [
      after(15, '1.1'),
    ]),
  ]),
  drill('HEALTH-04', 'states', 'Eight states do not count, and the others do', () =>
    [...EXCLUDED_STATES, ...COUNTING_STATES].map((state) =>
      opening(zombies('mummy', 'mummy'), [after(2, '1.2', { damage: 10 }), after(6, '1.1', { state })], {
        animations: { death: 20 },
      }),
    ),
  ),
  drill(
    'HEALTH-05',
    'fractions',
    'A wave ends at a share of its health from 70% to 85%',
    () => times(6, whittled),
    THRESHOLDS,
  ),
  drill('HEALTH-05', 'settings', 'The two settings bound the share', () =>
    [0.35, 0.7].map((share) =>
      opening(
        zombies(GIANT, 'mummy_armor1', 'mummy_armor2'),
        [after(6, '1.3'), after(9, '1.1', { damage: 1400 }), after(13, '1.1')],
        {
          settings: { MinNextWaveHealthPercentage: share, MaxNextWaveHealthPercentage: share },
        },
      ),
    ),
  ),
  drill('HEALTH-06', 'rejected', "A rejected newcomer is no part of a wave's health", () =>
    ['dark_king', 'beach_fisherman'].map((type) =>
      battle([zombies(...times(9, () => type)), zombies(type, type, 'mummy'), {}, {}, {}], { until: 65 }),
    ),
  ),
  drill('HEALTH-07', 'afresh', 'Damage counts at once, and a zombie that is removed stops counting', () => [
    opening(zombies(GIANT, 'mummy'), [
      after(2, '1.2'),
      after(5, '1.1', { damage: 100 }),
      after(8, '1.1', { damage: 1200 }),
    ]),
    opening(zombies('mummy', 'mummy'), [after(6, '1.1', { remove: true })]),
  ]),
];
