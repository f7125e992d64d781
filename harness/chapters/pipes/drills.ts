import type { PipeEnd } from '../../../engine/battle/events.js';
import type { SpawnInstruction } from '../../../engine/battle/spawn.js';
import { columnCentre } from '../../../engine/data/lawn.js';
import { drill, type Drill } from '../../drills/drill.js';
import { battle, times, type BattleOptions, type Exercise, type Script } from '../../drills/exercises.js';

const PIPE = { row: 1, entryColumn: 6, exitColumn: 4, damage: 100 };
const ENTRANCE = columnCentre(PIPE.entryColumn);
/** That a type can be launched unless it says otherwise is not documented. */
const WORKER = { type: 'steam_worker', row: PIPE.row, launchable: true };
/** Where in its cell an entrance lies is assumed, so a row of zombies covers the whole cell, 0.75 apart. */
const ACROSS_THE_CELL = [...times(87, (place) => 0.75 * (place - 43)), -0.5, 0.5].map((offset) => ENTRANCE + offset);

/** Each zombie is put at its X at 14 seconds. */
function piped(placed: [SpawnInstruction, number][], script: Script = [], more: Partial<BattleOptions> = {}): Exercise {
  const moves = placed.map(([, x], place) => ({ at: 14, zombie: `1.${place + 1}`, move: { x } }));
  return battle([{ zombies: placed.map(([zombie]) => zombie) }, {}, {}], {
    world: 'steam',
    pipes: [PIPE],
    script: [...moves, ...script],
    until: 20,
    ...more,
  });
}

const sweep = (zombie: SpawnInstruction): [SpawnInstruction, number][] => ACROSS_THE_CELL.map((x) => [zombie, x]);
const atTheEntrance = (...zombies: SpawnInstruction[]): [SpawnInstruction, number][] =>
  zombies.map((zombie) => [zombie, ENTRANCE]);

function blocking(end: PipeEnd, from: number, to: number): Script {
  return [
    { at: from, block: { pipe: 0, end } },
    { at: to, unblock: { pipe: 0, end } },
  ];
}

function blocked(ends: PipeEnd[], count: number): Exercise {
  const script = ends.flatMap((end) => blocking(end, 15, 27));
  return piped(atTheEntrance(...times(count, () => WORKER)), script, { until: 32 });
}

/** A survivor enters as the first wave is worn down, and comes out in the second. */
function leavingInTheNextWave(): Exercise {
  const script: Script = [
    { at: 20, zombie: '1.1', move: { x: ENTRANCE } },
    { at: 21, zombie: '1.2', kill: true },
    { at: 26, zombie: '2.1', damage: 10 },
  ];
  const waves = [[WORKER, { ...WORKER, level: 5 }], [WORKER], [], [], []].map((zombies) => ({ zombies }));
  return battle(waves, { world: 'steam', pipes: [PIPE], script, until: 30 });
}

export const drills: Drill[] = [
  drill('PIPE-01', 'reach', 'Only those within half a unit of the entrance enter, in its own row', () => [
    piped([...sweep(WORKER), ...atTheEntrance({ ...WORKER, row: 2 }), [WORKER, columnCentre(PIPE.exitColumn)]]),
  ]),
  drill('PIPE-01', 'again', 'A zombie that is put back on the entrance enters again', () => {
    const back = ACROSS_THE_CELL.map((x, place) => ({ at: 20, zombie: `1.${place + 1}`, move: { x } }));
    return [piped(sweep(WORKER), back, { until: 26 })];
  }),
  drill('PIPE-02', 'sizes', 'Only small zombies that can be launched enter', () => [
    piped(
      atTheEntrance(
        WORKER,
        { ...WORKER, launchable: false },
        { ...WORKER, size: 'mid' },
        ...['steam_coal_miner', 'steam_gargantuar_danger', 'steam_imp'].map((type) => ({ ...WORKER, type })),
      ),
    ),
  ]),
  drill('PIPE-04', 'either-way', "A zombie takes the exit's position, on whichever side that lies", () =>
    [4, 8].map((exitColumn) => piped(atTheEntrance(WORKER), [], { pipes: [{ ...PIPE, exitColumn }] })),
  ),
  drill('PIPE-05', 'crowd', 'Any number pass through a pipe at once', () => [
    piped(atTheEntrance(...times(12, () => WORKER))),
  ]),
  drill('PIPE-06', 'blockers', 'A blocker holds somebody back, by 12 seconds', () => {
    const pipes = times(4, (row) => ({ ...PIPE, row }));
    const blocks = pipes.map((_, pipe) => ({
      at: pipe < 2 ? 13 : 15,
      block: { pipe, end: pipe % 2 === 0 ? 'entry' : 'exit' } as const,
    }));
    return [piped(atTheEntrance(...pipes.map(({ row }) => ({ ...WORKER, row }))), blocks, { pipes, until: 32 })];
  }),
  drill('PIPE-07', 'wear', 'A blocker is harmed at one rate, however many push', () => [
    blocked(['exit'], 1),
    blocked(['exit'], 4),
    blocked(['entry'], 2),
    blocked(['entry', 'exit'], 1),
    piped(atTheEntrance(WORKER), [...blocking('exit', 15, 20), ...blocking('exit', 22, 25)], { until: 32 }),
  ]),
  drill('PIPE-08', 'health', "A zombie in a pipe still counts for its wave's health", () => [
    piped(atTheEntrance(WORKER), [{ at: 15, block: { pipe: 0, end: 'exit' } }], { until: 40 }),
    leavingInTheNextWave(),
  ]),
];
