import type { SpawnInstruction } from '../../../engine/battle/spawn.js';
import { ROWS } from '../../../engine/data/lawn.js';
import { drill, type Drill } from '../../drills/drill.js';
import { battle, inTurn, times, type Exercise, type Script } from '../../drills/exercises.js';

/** The first wave, at 12 seconds, then arrives well within the loop. */
const EARLY = 0.5;
const SPREAD = ROWS.map((row) => ({ type: 'mummy', row }));

/** A circle's later activations, and what else the script does, come after its first. */
function under(circle: 'plain' | 'costume', zombies: SpawnInstruction[], script: Script = [], until = 14): Exercise {
  return battle([{ zombies }, { zombies: SPREAD }, {}, {}, {}], { script: [{ at: EARLY, circle }, ...script], until });
}

const COSTUMES = ['plain', 'costume'] as const;
const IMMUNE_AND_NOT = [false, true].map((stunImmune) => ({ type: 'mummy', row: 0, stunImmune }));
const TRAITS = [
  {},
  { leader: true },
  { zomboss: true },
  { elite: true },
  { eliteImmune: true },
  { size: 'mid' },
  { size: 'big' },
];
const OF_EVERY_SIZE = ['steam_coal_miner', 'egypt_gargantuar_danger', 'dino_imp', 'seagull'];

function everyKind(): Exercise {
  const mummies = TRAITS.map((trait) => ({ type: 'mummy', row: 0, ...trait }));
  return under('plain', [...mummies, ...OF_EVERY_SIZE.map((type) => ({ type, row: 4 }))]);
}

function restartedAt(moments: number[]): Exercise {
  const script: Script = moments.map((at) => ({ at, circle: 'costume' }));
  return under('costume', SPREAD, script, 45);
}

/** Two Kings or two Fishermen, small enough to be taken. */
function twoNewcomers(turn: number): Exercise {
  const newcomer = { type: inTurn(['dark_king', 'beach_fisherman'], turn), row: inTurn(ROWS, turn), size: 'mid' };
  return under('plain', [newcomer, { ...newcomer }]);
}

export const drills: Drill[] = [
  drill('CIRCLE-01', 'arrivals', 'A circle takes those who arrive while it stands, and nobody after it', () => [
    under('plain', SPREAD),
    under('costume', SPREAD, [], 45),
    battle([{ zombies: SPREAD, flagZombie: 'mummy_flag' }, {}], {
      script: [{ at: EARLY, circle: 'plain' }],
      until: 14,
    }),
  ]),
  drill('CIRCLE-02', 'bystanders', 'A circle pulls in nobody who was there, or who has left it', () => [
    battle([{ zombies: SPREAD }, {}, {}], { script: [{ at: 14, circle: 'costume' }], until: 30 }),
    under(
      'plain',
      SPREAD,
      [
        { at: 13, zombie: '1.1', move: { x: 600, row: 0 } },
        { at: 14, circle: 'plain' },
      ],
      18,
    ),
  ]),
  drill('CIRCLE-03', 'eligibility', 'A circle takes ordinary small and mid zombies, leaders among them', () => [
    everyKind(),
  ]),
  drill('CIRCLE-04', 'two-horses', 'A second horse neither adds a circle nor changes the costume effect', () => [
    under('plain', SPREAD, [{ at: 6, circle: 'costume' }]),
    under('costume', SPREAD, [{ at: 6, circle: 'plain' }]),
  ]),
  drill('CIRCLE-05', 'stun', 'Only the costume effect stuns, and not the immune', () =>
    COSTUMES.map((circle) => under(circle, IMMUNE_AND_NOT)),
  ),
  drill('CIRCLE-06', 'restart', 'Another activation restarts the 15 seconds', () =>
    [[], [9], [6, 14]].map(restartedAt),
  ),
  drill('CIRCLE-07', 'cleanup', 'Cleanup lifts the stun, also from those caught before a restart', () => [
    under('costume', SPREAD, [{ at: 14, circle: 'costume' }], 55),
    under(
      'costume',
      SPREAD,
      [
        { at: 10, circle: 'costume' },
        { at: 13, zombie: '1.1', kill: true },
        { at: 13, zombie: '1.2', kill: true },
      ],
      40,
    ),
  ]),
  drill('CIRCLE-08', 'kings', "A King's or Fisherman's own placement has the last word", () => times(6, twoNewcomers)),
];
