import type { Drill } from '../drills/drill.js';
import { drills as battle } from './battle/drills.js';
import { drills as circle } from './circle/drills.js';
import { drills as clock } from './clock/drills.js';
import { drills as dinosaur } from './dinosaur/drills.js';
import { drills as food } from './food/drills.js';
import { drills as health } from './health/drills.js';
import { drills as jam } from './jam/drills.js';
import { drills as king } from './king/drills.js';
import { drills as loot } from './loot/drills.js';
import { drills as loss } from './loss/drills.js';
import { drills as nextWave } from './next-wave/drills.js';
import { drills as pipes } from './pipes/drills.js';
import { drills as portals } from './portals/drills.js';
import { drills as rows } from './rows/drills.js';
import { drills as rush } from './rush/drills.js';
import { drills as smoke } from './smoke/drills.js';
import { drills as spawning } from './spawning/drills.js';
import { drills as strength } from './strength/drills.js';
import { drills as victory } from './victory/drills.js';

/** In the order of the chapters. */
export const DRILLS: readonly Drill[] = [
  strength,
  food,
  jam,
  dinosaur,
  loot,
  rows,
  spawning,
  circle,
  king,
  health,
  clock,
  nextWave,
  rush,
  portals,
  smoke,
  pipes,
  victory,
  loss,
  battle,
].flat();
