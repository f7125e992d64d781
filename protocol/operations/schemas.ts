import { battle, zombieLives } from './battle/schema.js';
import { circle } from './circle/schema.js';
import { clock } from './clock/schema.js';
import { data } from './data/schema.js';
import { dinosaur } from './dinosaur/schema.js';
import { food, foodCarriers } from './food/schema.js';
import { health } from './health/schema.js';
import { interpolation } from './interpolation/schema.js';
import { jam } from './jam/schema.js';
import { king } from './king/schema.js';
import { loot, lootDrops } from './loot/schema.js';
import { loss } from './loss/schema.js';
import { modern } from './modern/schema.js';
import { pipes } from './pipes/schema.js';
import { plan, wholeLevel } from './plan/schema.js';
import { portals } from './portals/schema.js';
import { random } from './random/schema.js';
import { roster } from './roster/schema.js';
import { rows } from './rows/schema.js';
import { rush } from './rush/schema.js';
import { smoke } from './smoke/schema.js';
import { spawning } from './spawning/schema.js';
import { steam } from './steam/schema.js';
import { leaders, strength } from './strength/schema.js';
import { victory } from './victory/schema.js';

/** In the order in which commands list the operations and `fuzz` tries them: generation, and then the battle. */
const GROUPS = [
  random,
  data,
  plan,
  food,
  roster,
  strength,
  interpolation,
  jam,
  dinosaur,
  modern,
  steam,
  loot,
  wholeLevel,
  rows,
  spawning,
  king,
  circle,
  foodCarriers,
  lootDrops,
  health,
  clock,
  rush,
  leaders,
  zombieLives,
  portals,
  smoke,
  pipes,
  victory,
  loss,
  battle,
] as const;

type Merged<Groups> = Groups extends readonly [infer First, ...infer Rest] ? First & Merged<Rest> : unknown;
export type Operations = Merged<typeof GROUPS>;

/** At run time, `compiled.ts` gives the same schemas without loading TypeBox. */
export const OPERATIONS: Operations = Object.assign({}, ...GROUPS);
