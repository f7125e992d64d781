import { columnCentre, ROWS } from '../../../engine/data/lawn.js';
import { drill, drillsOf, type Drill } from '../../drills/drill.js';
import {
  battle,
  FEW_DRAWS,
  FIRST_WAVE,
  inEveryWave,
  inTurn,
  MOST_WAVES,
  times,
  type Exercise,
  type Script,
} from '../../drills/exercises.js';
import { FREE_ROWS } from './distributions.js';

const [KING, FISHERMAN] = ['dark_king', 'beach_fisherman'];
const inRows = (type: string, ...rows: number[]) => ({ zombies: rows.map((row) => ({ type, row })) });
/** Each wave finds the board empty again. */
const FLEETING = { lifetime: 1, animations: { death: 0 }, until: 100 };
/** A wave whose only counted zombie dies ends after four seconds, and leaves the others standing. */
const hurried = (wave: number) => ({ wave, after: 1, zombie: `${wave}.1`, kill: true as const });
const withGiants = ({ zombies: own }: ReturnType<typeof inRows>) => ({
  zombies: [{ type: 'dark_gargantuar_danger', level: 5 }, ...own],
});

/** A giant keeps each wave going until its newcomers have been gone for longer than any death animation. */
function oneAtATime(world: string, newcomers: (row: number) => ReturnType<typeof inRows>): Exercise {
  const waves = times(MOST_WAVES, (place) => withGiants(newcomers(inTurn(ROWS, place))));
  const kills = (wave: number): Script =>
    waves[wave - 1]!.zombies.slice(1).map((_, place) => ({ after: 1, zombie: `${wave}.${place + 2}`, kill: true }));
  return battle(waves, {
    world,
    script: inEveryWave(MOST_WAVES, kills),
    lifetime: 13,
    animations: { death: 0 },
    until: 240,
  });
}

/** A mummy and a Fisherman in every row, and then a King. */
function mixedCompany(): Exercise {
  const company = [inRows('mummy', ...ROWS), inRows(FISHERMAN, ...ROWS), inRows(KING, 0)];
  return battle([{ zombies: company.flatMap((group) => group.zombies) }, {}], { until: FIRST_WAVE });
}

/** Each wave's batch leaves its first zombie one row to go to. */
function crowdedBatches(type: string): Exercise {
  const rows = type === KING ? [0, 1, 2, 3] : [0, 0, 1, 2, 3];
  const waves = times(10, (turn) => inRows(type, ...rows.map((row) => inTurn(ROWS, row + turn))));
  return battle(waves, FLEETING);
}

/** Each dies at once, and its death takes this long. */
function amongTheDead(type: string, death: number): Exercise {
  const waves = times(8, (place) => inRows(type, place % 2));
  return battle(waves, { lifetime: 1, animations: { death }, until: 80 });
}

function onePerWave(type: string): Exercise {
  const waves = times(9, (place) => withGiants(inRows(type, inTurn(ROWS, 2 * place))));
  return battle(waves, { script: waves.map((_, place) => hurried(place + 1)), until: 60 });
}

function tooManyCarriers(type: string): Exercise {
  const zombies = times(8, (place) => ({ type, row: inTurn(ROWS, place), lootCode: 1 }));
  return battle([{ zombies, plantFood: zombies.length }, {}], { until: 16 });
}

/** The one unit goes to a newcomer with no row left, and a mummy stands behind it. */
function rejectedCarrier(): Exercise {
  const second = { zombies: [{ type: FISHERMAN }, { type: 'mummy' }], plantFood: 1 };
  return battle([inRows(FISHERMAN, ...ROWS), second, {}], { until: 40 });
}

/** Each is pushed along its row before the next one arrives there. */
function pushedAlong(type: string): Exercise {
  const script = inEveryWave(4, (wave) => [{ after: 1, zombie: `${wave}.1`, move: { x: 600 } }]);
  return battle(
    times(5, () => inRows(type, 0)),
    { script, until: 130 },
  );
}

/** The first Fisherman is under way as the second arrives in his row. */
function inAPipe(): Exercise {
  const wave = {
    zombies: [
      { type: FISHERMAN, row: 0, size: 'small', launchable: true },
      { type: 'mummy', level: 5 },
    ],
  };
  const script: Script = [
    { at: 20, zombie: '1.1', move: { x: columnCentre(6) } },
    { at: 21, zombie: '1.2', kill: true },
  ];
  const pipes = [{ row: 0, entryColumn: 6, exitColumn: 4, damage: 30 }];
  return battle([wave, inRows(FISHERMAN, 0), {}, {}, {}], { world: 'steam', pipes, script, until: 25 });
}

export const drills: Drill[] = [
  drill(
    'KING-01',
    'free-rows',
    'A King leaves its own row for any free one',
    () => times(5, () => oneAtATime('dark', (row) => inRows(KING, row))),
    FREE_ROWS,
  ),
  drill(
    'KING-02',
    'free-rows',
    'A Fisherman keeps a free row, and leaves a taken one for any other',
    () => times(5, () => oneAtATime('beach', (row) => inRows(FISHERMAN, row, row))),
    FREE_ROWS,
  ),
  drill('KING-02', 'classes', 'Kings and Fishermen do not mind one another, nor anybody else', () => [mixedCompany()]),
  drill('KING-02', 'any-column', 'A row is held from any column', () => [
    ...[KING, FISHERMAN].map(pushedAlong),
    inAPipe(),
  ]),
  drill('KING-03', 'batch', 'The rest of the batch holds its rows before it is placed', () =>
    [KING, FISHERMAN].map(crowdedBatches),
  ),
  drill('KING-04', 'the-dead', 'The dead hold their rows until they are erased, and no longer', () =>
    [KING, FISHERMAN].flatMap((type) => [amongTheDead(type, 60), amongTheDead(type, 0)]),
  ),
  drill(
    'KING-06',
    'no-row-left',
    'With no row left a King dies and a Fisherman is removed, and nobody is evicted',
    () => [KING, FISHERMAN].map(onePerWave),
  ),
  drill('KING-07', 'loot', 'A rejected zombie still drops what it carries', () => [
    ...[KING, FISHERMAN].map(tooManyCarriers),
    rejectedCarrier(),
  ]),

  drillsOf('king.place')(
    'KING-01',
    'free-rows-alone',
    'The placement alone takes any free row',
    () => times(FEW_DRAWS, (place) => ({ type: KING, row: inTurn(ROWS, place) })),
    FREE_ROWS,
  ),
];
