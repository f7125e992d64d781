import { typeOf } from '../data/catalog.js';
import { rowAt, ROWS } from '../data/lawn.js';
import { F } from '../float32.js';
import { below } from '../random/draws.js';
import { emit, type Board } from './board.js';
import { announceToBoard } from './circle.js';
import { markCarriers } from './drops.js';
import { placeItself } from './king.js';
import { startRush } from './movement.js';
import { rowAssigner } from './rows.js';
import { addZombie, sighting, type Traits, type Zombie, type ZombieRequest } from './zombie.js';

export interface SpawnInstruction extends Traits {
  type: string;
  level?: number;
  leader?: boolean;
  /** 0..4, `RANDOM_ROW` or `REPEATED_ROW`. */
  row?: number;
}

export interface Action {
  zombies: (SpawnInstruction & { id: string })[];
  plantFood?: number;
  music?: string | null;
}

const ENTRY_X = 820;
const SPACING = 80;
const JITTER = 30;

/** Names the instructions `prefix.1`, `prefix.2` and so on. */
export function named(prefix: number, instructions: readonly SpawnInstruction[]): Action['zombies'] {
  return instructions.map((instruction, index) => ({ ...instruction, id: `${prefix}.${index + 1}` }));
}

/** SPAWN-02, SPAWN-05, SPAWN-08 */
function entryX({ options }: Board, row: number): number {
  const { world, stageOffset = 0, shortcuts = [] } = options;
  const graves = world === 'dark' ? shortcuts.filter((shortcut) => shortcut.row === row) : [];
  return graves.length > 0 ? Math.min(...graves.map(({ x }) => x)) - 50 : ENTRY_X + stageOffset;
}

export function createZombie(board: Board, request: ZombieRequest): Zombie {
  const zombie = addZombie(board, request);
  startRush(board, zombie);
  const { id, x, y, type, level, leader, marker, body, helmet, rushing } = zombie;
  emit(board, 'created', { zombie: id, x, row: rowAt(y), type, level, leader, marker, body, helmet, rushing });
  return zombie;
}

/** Follows the setting of a new zombie's position. SPAWN-06, CIRCLE-08 */
export function runPlacementHook(board: Board, zombie: Zombie): void {
  emit(board, 'placed', { ...sighting(zombie), y: zombie.y });
  announceToBoard(board, zombie);
  placeItself(board, zombie);
}

/** SPAWN-01, SPAWN-02, SPAWN-03, SPAWN-04, SPAWN-07, FOOD-06, JAM-13 */
export function runAction(board: Board, action: Action, marker: number): void {
  const assignRow = rowAssigner(board);
  const batch = action.zombies.map((instruction) => {
    const row = assignRow(instruction);
    const x = entryX(board, row) + typeOf(board.game.catalog, instruction.type).HitWidth;
    return { row, x, zombie: createZombie(board, { ...instruction, marker, row, x }) };
  });
  const zombies = batch.map(({ zombie }) => zombie);
  markCarriers(board, zombies, action.plantFood ?? 0);

  const earlierInRow = ROWS.map(() => 0);
  for (const { row, x, zombie } of batch) {
    const k = earlierInRow[row]!;
    earlierInRow[row] = k + 1;
    zombie.x = F(x + SPACING * k + below(board.streams.wave, JITTER, 'SPAWN-02', 'jitter'));
    runPlacementHook(board, zombie);
  }
  if (action.music) emit(board, 'music', { music: action.music });
}
