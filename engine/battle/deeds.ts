import { rowAt } from '../data/lawn.js';
import { emit, type Board } from './board.js';
import { activateCircle, announceToBoard } from './circle.js';
import { requestNextWave } from './clock.js';
import { die, dispatchRemoval, harm } from './death.js';
import { plantBlocker, removeBlocker } from './pipe.js';
import { EVERY_ZOMBIE, type Cue, type ScriptEntry } from './script.js';
import { clearSmoke } from './smoke.js';
import { addZombie, isAlive, isExcludedState, IN_PIPE, moveZombie, sighting, type Zombie } from './zombie.js';

/** Carries out one script entry. BATTLE-03, NEXT-06 */
export function perform(board: Board, { entry, index }: Cue): void {
  if (entry.tap) requestNextWave(board, board.clock!, false);
  else if (entry.autoNext !== undefined) board.clock!.autoNext = entry.autoNext;
  else if (entry.health !== undefined) board.clock!.health = entry.health;
  else if (entry.circle) activateCircle(board, entry.circle === 'costume');
  else if (entry.arrive) announceToBoard(board, addZombie(board, entry.arrive));
  else if (entry.clearSmoke) clearSmoke(board, entry.clearSmoke);
  else if (entry.block) plantBlocker(board, board.pipes[entry.block.pipe]!, entry.block.end);
  else if (entry.unblock) removeBlocker(board, board.pipes[entry.unblock.pipe]!, entry.unblock.end);
  else {
    const targets = board.zombies.filter(({ id }) => entry.zombie === EVERY_ZOMBIE || id === entry.zombie);
    if (targets.length === 0) emit(board, 'skipped', { entry: index });
    for (const zombie of targets) actOn(board, zombie, entry);
  }
}

/** BATTLE-03 */
function actOn(board: Board, zombie: Zombie, { damage, kill, remove, move, state, conditions }: ScriptEntry): void {
  if (damage !== undefined) harm(board, zombie, damage);
  else if (kill) die(board, zombie, 'script');
  else if (remove) dispatchRemoval(board, zombie);
  else if (move) moveZombie(board, zombie, move.x ?? zombie.x, move.row ?? rowAt(zombie.y), 'script');
  else if (conditions) change(board, zombie, zombie.state, conditions);
  else if (isExcludedState(state!)) die(board, zombie, 'script', state);
  else if (isAlive(zombie) && zombie.state !== IN_PIPE) change(board, zombie, state!, zombie.conditions);
}

function change(board: Board, zombie: Zombie, state: string, conditions: string[]): void {
  zombie.state = state;
  zombie.conditions = conditions;
  emit(board, 'changed', { ...sighting(zombie), state, conditions });
}
