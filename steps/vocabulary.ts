import { battleGivens } from './given/battle.js';
import { boardGivens } from './given/board.js';
import { drawGivens, tryGivens } from './given/draws.js';
import { modGivens } from './given/mods.js';
import { optionGivens } from './given/options.js';
import { rosterGivens } from './given/rosters.js';
import { scriptGivens } from './given/script.js';
import type { Step } from './support/step.js';
import { detailThens, tryThens } from './then/details.js';
import { eventThens } from './then/events.js';
import { recordThens } from './then/records.js';
import { waveThens } from './then/waves.js';
import { battleWhens } from './when/battle.js';
import { dataWhens } from './when/data.js';
import { generationWhens } from './when/generation.js';

/** Every sentence that a feature can use. Importing it does not start Cucumber. */
export const VOCABULARY: readonly Step[] = [
  ...drawGivens,
  ...tryGivens,
  ...modGivens,
  ...optionGivens,
  ...rosterGivens,
  ...boardGivens,
  ...battleGivens,
  ...scriptGivens,
  ...dataWhens,
  ...generationWhens,
  ...battleWhens,
  ...detailThens,
  ...tryThens,
  ...waveThens,
  ...recordThens,
  ...eventThens,
];
