import { catalogWith } from '../../../engine/data/catalog.js';
import { LAST_LEVEL } from '../../../engine/generation/plan.js';
import { either, grid, listOf, oneOf, whole, type Choice } from './choices.js';

export const TYPE_NAMES = [...catalogWith().zombies.keys()];
const SPECIAL_TYPES = ['dark_king', 'beach_fisherman', 'cannon', 'seagull', 'swashbuckler', 'invisible_plane'];
const type = either(oneOf('mummy'), oneOf(...TYPE_NAMES), oneOf(...SPECIAL_TYPES));

/** The names of given zombies and of made-up types. They are few, so that a script or a list often meets one. */
const name = oneOf('a', 'b', 'c', 'd', 'e', 'f', 'g');

export const displayedLevel = either(
  whole(1, LAST_LEVEL),
  oneOf(1, 3, 4, 6, 7, 34, 46, 49, 50, 51, 54, 56, 91, 101, LAST_LEVEL),
  whole(1, 20),
);
export const zombieLevel = whole(1, 12);

// Round costs and budgets leave exactly a type's cost again and again.
export const cost = either(
  whole(1, 8).map((step) => 50 * step),
  oneOf(100, 101, 1499, 1500),
  whole(20, 2000),
);
export const weight = either(oneOf(1, 0, 1000, 4000), whole(0, 10), whole(0, 5000));
const budget = either(
  whole(0, 20).map((step) => 50 * step),
  whole(0, 2500),
);

/** Past 2^24 a float32 skips whole numbers, and past 2^31 a total saturates. */
const health = either(whole(0, 10_000), oneOf(0, 1, 8000, 2 ** 24 + 2, 2 ** 31 - 128));
const hitpoints = either(health, grid(4, 0, 600), oneOf(2 ** 31, 3e9));

const seconds = either(grid(4, 0, 10), grid(100, 0, 40));
const animation = grid(4, 0, 3);
const small = whole(0, 6);
const rate = either(grid(4, -2, 3), grid(100, 0, 3));
const lootLength = either(whole(0, 20), grid(4, 0, 300));

/** Columns' centres, their edges and the house, each with its neighbours; or anywhere near the lawn. */
const x = either(
  whole(0, 23).map((step) => 104 + 32 * step),
  whole(0, 3 * 24 - 1).map((step) => 104 + 32 * Math.floor(step / 3) + (step % 3) - 1),
  oneOf(120, 121, 150, 151, 850),
  grid(4, 0, 1000),
);

/**
 * What to try for a field, by its name, in place of its schema's whole range. `name:type` tells fields of one name apart,
 * and `name[]` is an entry of that list.
 */
export const FIELD_VALUES: Readonly<Record<string, Choice>> = {
  type,
  'types[]:string': type,
  'queue[]': type,
  flagZombie: either(oneOf(null), type),
  id: name,
  'bought[]': name,
  'candidates[]': name,
  'items[]': whole(0, 99),
  count: whole(0, 9),
  'counts[]': whole(1, 5),
  'size:integer': whole(0, 10),
  'bounds[]': either(whole(1, 100), oneOf(1, 2 ** 30 + 1, 2 ** 31 - 1), whole(1, 2 ** 31 - 1)),
  'min:integer': either(small, whole(-20, 150)),
  'max:integer': either(small, whole(-20, 150)),
  'min:number': grid(100, -10, 10),
  'max:number': either(grid(100, 0, 10), whole(0, 1_000_000)),

  zombieLevel,
  cost,
  'costs[]': cost,
  weight,
  budget,
  'budgets[]': budget,
  waveCount: whole(1, 16),
  flagSpacing: whole(1, 6),
  quota: small,
  plantFood: small,
  played: lootLength,
  nextDrop: either(oneOf(null), lootLength),
  nextScheduling: lootLength,

  x,
  'x:integer': whole(200, 800),
  entryX: x,
  exitX: x,
  y: either(
    whole(-1, 11).map((step) => 160 + 38 * step),
    oneOf(-301, -300),
    grid(4, -400, 700),
  ),
  entryColumn: whole(5, 8),
  exitColumn: whole(0, 4),
  stageOffset: whole(-100, 100),
  a: either(small, whole(0, 300)),
  b: either(small, whole(0, 300)),
  marker: oneOf(0, 0, 0, 1, 2),
  flags: oneOf(2, 0, 3, 0x1000, 0x1002),
  'size:string': oneOf('small', 'mid', 'big'),
  state: oneOf('ZS_Walk', 'ZS_Eat', 'ZS_Die', 'ZS_Ash', 'ZS_Plantify', 'ZS_Annihilation', 'ZS_StuckInGround'),
  conditions: listOf(oneOf('chill', 'icecubed', 'stoneblocked', 'squidified', 'devouring', '0xa0'), 0, 2),
  class: oneOf('ZombieBasic', 'ZombiePirateBarrel', 'ZombieStatue'),
  music: oneOf('jam_pop', 'jam_rap'),
  jam: oneOf(null, 'jam_pop', 'jam_rap'),

  body: hitpoints,
  helmet: hitpoints,
  damage: either(whole(0, 300), oneOf(270, 5000)),
  initialHealth: health,
  health,
  fraction: either(grid(100, 0, 1), oneOf(0.7, 0.8, 0.85)),
  pace: either(grid(4, 0, 3), grid(100, 0, 3)),
  eatDpsRatio: rate,
  extraRate: rate,
  baseRate: rate,

  tickRate: oneOf(4, 1, 10, 30, 60),
  until: either(grid(4, 0, 15), whole(0, 90)),
  at: seconds,
  after: seconds,
  time: seconds,
  timestamp: seconds,
  seconds,
  lifetime: seconds,
  countdown: seconds,
  createdAt: seconds,
  startTime: seconds,
  extraDelay: seconds,
  'steps[]': either(grid(4, 0, 3), grid(100, 0, 1)),
  portalOpening: animation,
  portalClosing: animation,
  roar: animation,
  circleStart: animation,
  circleEnd: animation,
  death: animation,
  wave: whole(0, 3),
  pipe: whole(0, 1),
  hole: whole(0, 1),
  zombie: either(oneOf('all'), oneOf('a', 'b', 'c', '1.1', '1.2', '2.1')),

  reply: either(oneOf(null, 148, 149), whole(0, 200)),
  'replies[]': either(whole(0, 8), oneOf(148, 149)),
};
