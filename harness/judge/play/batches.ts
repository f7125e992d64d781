import type { Life } from './lives.js';
import type { Order, Setting } from './setting.js';

/** The zombies of one action, in the order of their creation. */
export interface Batch {
  wave: number;
  isFlag: boolean;
  lives: Life[];
  /** What the request asked of the action. */
  ordered?: Order;
}

function orderedBatches(orders: readonly Order[], lives: readonly Life[]): Batch[] {
  const firstWithId = new Map(lives.toReversed().map((life) => [life.id, life]));
  return orders.map((ordered) => {
    const own = ordered.action.zombies.flatMap(({ id }) => firstWithId.get(id) ?? []);
    own.sort((a, b) => a.created.index - b.created.index);
    return { wave: ordered.wave, isFlag: ordered.isFlag, lives: own, ordered };
  });
}

/** A wave has one action for its roster, and one for its flag zombie. */
function loggedBatches(lives: readonly Life[]): Batch[] {
  const batches = new Map<string, Batch>();
  for (const life of lives) {
    if (life.wave === undefined) continue;
    const isFlag = life.origin === 'flag';
    const key = `${life.wave} ${isFlag}`;
    if (!batches.has(key)) batches.set(key, { wave: life.wave, isFlag, lives: [] });
    batches.get(key)!.lives.push(life);
  }
  return [...batches.values()];
}

export function batchesOf({ request }: Setting, lives: readonly Life[]): Batch[] {
  return request ? orderedBatches(request.actions ?? [], lives) : loggedBatches(lives);
}
