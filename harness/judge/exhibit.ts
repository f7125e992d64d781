import type { Game } from '../../engine/data/game.js';
import type { LootRecord } from '../../engine/generation/level.js';
import type { ShownLevel } from '../../files/game/shown-level.js';

/** A level as far as it is shown, and the data that it was made from. */
export interface Exhibit extends Game {
  shown: ShownLevel & { lootRecords?: LootRecord[] };
  /** The loot records that the level was asked to start from. */
  savedLoot?: readonly LootRecord[];
}

export const NEEDS_LEVEL = 'the level number is not shown; --level supplies it';

export const NEEDS_WORLD = 'the world is not shown; --world supplies it';

export const NOT_WHOLE = 'the final wave is not shown in full';
