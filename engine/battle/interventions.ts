import { rowAt } from '../data/lawn.js';
import { emit, type Board } from './board.js';
import { activateCircle, announceToBoard } from './circle.js';
import { requestNextWave } from './clock.js';
import { die, dispatchRemoval, harm } from './death.js';
import { plantBlocker, removeBlocker } from './pipe.js';
import { EVERY_ZOMBIE, type Cue, type ZombieIntervention } from './script.js';
import { clearSmoke } from './smoke.js';
import { addZombie, isAlive, isExcludedState, IN_PIPE, moveZombie, sighting, type Zombie } from './zombie.js';

/** Carries out one script entry. BATTLE-03, NEXT-06 */
export function perform(board: Board, { entry, index }: Cue): void {
  switch (entry.kind) {
    case 'tap':
      return requestNextWave(board, board.clock!, false);
    case 'autoNext':
      board.clock!.autoNext = entry.autoNext;
      return;
    case 'health':
      board.clock!.health = entry.health;
      return;
    case 'circle':
      return activateCircle(board, entry.circle === 'costume');
    case 'arrive':
      return announceToBoard(board, addZombie(board, entry.arrive));
    case 'clearSmoke':
      return clearSmoke(board, entry.clearSmoke);
    case 'block':
      return plantBlocker(board, board.pipes[entry.block.pipe]!, entry.block.end);
    case 'unblock':
      return removeBlocker(board, board.pipes[entry.unblock.pipe]!, entry.unblock.end);
  }
  const targets = board.zombies.filter(({ id }) => entry.zombie === EVERY_ZOMBIE || id === entry.zombie);
  if (targets.length === 0) emit(board, 'skipped', { entry: index });
  for (const zombie of targets) actOn(board, zombie, entry);
}

/** BATTLE-03 */
function actOn(board: Board, zombie: Zombie, entry: ZombieIntervention): void {
  switch (entry.kind) {
    case 'damage':
      return harm(board, zombie, entry.damage);
    case 'kill':
      return die(board, zombie, 'script');
    case 'remove':
      return dispatchRemoval(board, zombie);
    case 'move':
      return moveZombie(board, zombie, entry.move.x ?? zombie.x, entry.move.row ?? rowAt(zombie.y), 'script');
    case 'conditions':
      return change(board, zombie, zombie.state, entry.conditions);
    case 'state':
      if (isExcludedState(entry.state)) die(board, zombie, 'script', entry.state);
      else if (isAlive(zombie) && zombie.state !== IN_PIPE) change(board, zombie, entry.state, zombie.conditions);
  }
}

function change(board: Board, zombie: Zombie, state: string, conditions: string[]): void {
  zombie.state = state;
  zombie.conditions = conditions;
  emit(board, 'changed', { ...sighting(zombie), state, conditions });
}
