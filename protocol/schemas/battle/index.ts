import { battle } from './battle.js';
import { endings } from './endings.js';
import { gridItems } from './grid-items.js';
import { placement } from './placement.js';
import { waves } from './waves.js';

export type BattleOperations = typeof placement & typeof waves & typeof gridItems & typeof endings & typeof battle;

export const battleOperations: BattleOperations = { ...placement, ...waves, ...gridItems, ...endings, ...battle };
