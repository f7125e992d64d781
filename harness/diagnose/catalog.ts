import * as battle from '../chapters/battle/misreadings.js';
import * as circle from '../chapters/circle/misreadings.js';
import * as clock from '../chapters/clock/misreadings.js';
import * as data from '../chapters/data/misreadings.js';
import * as dinosaur from '../chapters/dinosaur/misreadings.js';
import * as food from '../chapters/food/misreadings.js';
import * as health from '../chapters/health/misreadings.js';
import * as interpolation from '../chapters/interpolation/misreadings.js';
import * as jam from '../chapters/jam/misreadings.js';
import * as king from '../chapters/king/misreadings.js';
import * as loot from '../chapters/loot/misreadings.js';
import * as loss from '../chapters/loss/misreadings.js';
import * as modern from '../chapters/modern/misreadings.js';
import * as nextWave from '../chapters/next-wave/misreadings.js';
import * as pipes from '../chapters/pipes/misreadings.js';
import * as plan from '../chapters/plan/misreadings.js';
import * as portals from '../chapters/portals/misreadings.js';
import * as random from '../chapters/random/misreadings.js';
import * as roster from '../chapters/roster/misreadings.js';
import * as rows from '../chapters/rows/misreadings.js';
import * as rush from '../chapters/rush/misreadings.js';
import * as smoke from '../chapters/smoke/misreadings.js';
import * as spawning from '../chapters/spawning/misreadings.js';
import * as steam from '../chapters/steam/misreadings.js';
import * as strength from '../chapters/strength/misreadings.js';
import * as victory from '../chapters/victory/misreadings.js';

const chapters = [
  random,
  data,
  plan,
  roster,
  strength,
  interpolation,
  jam,
  dinosaur,
  modern,
  steam,
  food,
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
];

export const MISREADINGS = chapters.flatMap((chapter) => chapter.misreadings);
export const ALTERNATIVES = chapters.flatMap((chapter) => chapter.alternatives);
