import type { Sign } from '../diagnose/sign.js';
import { signs as circle } from './circle/signs.js';
import { signs as clock } from './clock/signs.js';
import { signs as dinosaur } from './dinosaur/signs.js';
import { signs as food } from './food/signs.js';
import { signs as health } from './health/signs.js';
import { signs as interpolation } from './interpolation/signs.js';
import { signs as jam } from './jam/signs.js';
import { signs as king } from './king/signs.js';
import { signs as loss } from './loss/signs.js';
import { signs as modern } from './modern/signs.js';
import { signs as nextWave } from './next-wave/signs.js';
import { signs as pipes } from './pipes/signs.js';
import { signs as plan } from './plan/signs.js';
import { signs as portals } from './portals/signs.js';
import { signs as roster } from './roster/signs.js';
import { signs as rows } from './rows/signs.js';
import { signs as rush } from './rush/signs.js';
import { signs as smoke } from './smoke/signs.js';
import { signs as spawning } from './spawning/signs.js';
import { signs as steam } from './steam/signs.js';
import { signs as strength } from './strength/signs.js';
import { signs as victory } from './victory/signs.js';

/** What each misreading leaves in a play log. One that has no sign here is not named from a log. */
export const SIGNS: readonly Sign[] = [
  circle,
  clock,
  dinosaur,
  food,
  health,
  interpolation,
  jam,
  king,
  loss,
  modern,
  nextWave,
  pipes,
  plan,
  portals,
  roster,
  rows,
  rush,
  smoke,
  spawning,
  steam,
  strength,
  victory,
].flat();
