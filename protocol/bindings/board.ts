import type { Board } from '../../engine/battle/board.js';
import type { BattleEvent, EventKind } from '../../engine/battle/events.js';
import { paceOf } from '../../engine/battle/movement.js';
import { EVERY_ZOMBIE } from '../../engine/battle/script.js';
import { runUpdates } from '../../engine/battle/updates.js';
import type { Zombie } from '../../engine/battle/zombie.js';
import { typeOf } from '../../engine/data/catalog.js';
import { rowAt } from '../../engine/data/lawn.js';
import { demand } from '../../engine/refusal.js';
import { readScript, type WrittenEntry } from './script.js';

type Seen = Zombie & { row: number; pace: number };

/** These fields of a zombie, for an output. */
export function view<Field extends keyof Seen>(zombie: Zombie, ...fields: Field[]): Pick<Seen, Field> {
  const valueOf = (field: keyof Seen): unknown =>
    field === 'row' ? rowAt(zombie.y) : field === 'pace' ? paceOf(zombie) : zombie[field];
  return Object.fromEntries(fields.map((field) => [field, valueOf(field)])) as Pick<Seen, Field>;
}

export function eventsOf<Kind extends EventKind>(board: Board, kinds: readonly Kind[]): BattleEvent<Kind>[] {
  return board.events.filter(({ event }) => kinds.includes(event as Kind)) as BattleEvent<Kind>[];
}

export function distinctIds(zombies: readonly { id?: string }[]): Set<string> {
  const ids = new Set<string>();
  for (const { id } of zombies) {
    demand(id !== EVERY_ZOMBIE && !ids.has(id!), `the zombie ID ${JSON.stringify(id)} is taken`);
    ids.add(id!);
  }
  return ids;
}

/** Runs a board that a small operation has set up. */
export function play(board: Board, input: { script?: WrittenEntry[]; until: number }, isOver?: () => boolean): void {
  const { script = [], until } = input;
  const arrivals = script.flatMap(({ arrive }) => arrive ?? []);
  for (const { type } of arrivals) typeOf(board.game.catalog, type);
  const entries = readScript(script, { ...board, zombies: distinctIds([...board.zombies, ...arrivals]) });
  runUpdates(board, entries, until, isOver);
}
