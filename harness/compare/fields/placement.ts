import { typeOf } from '../../../engine/data/catalog.js';
import { gameWith } from '../../../engine/data/game.js';
import { isGargantuar } from '../../../engine/data/zombie-type.js';
import { also, drawCount, field, FIXED, type Field, type Spot, type SpotOf, type Tables } from '../field.js';
import { typeRules } from './data.js';
import { ROW_HISTORY } from './rows.js';

type Spawning = SpotOf<'spawn.wave'>;

function spawnRests({ input, oracle, log }: Spawning): string {
  const has = (...kinds: string[]): boolean => oracle.events.some(({ event }) => kinds.includes(event));
  return (
    ` SPAWN-07${also(
      log.some(({ purpose }) => purpose === 'row'),
      'ROW-14',
    )}` +
    also(input.circle, 'CIRCLE-09') +
    also(has('moved', 'rejected'), 'KING-10') +
    also(has('dropped'), 'FOOD-07') +
    also(input.world === 'modern' || input.actions.some(({ plantFood }) => plantFood), 'DATA-04')
  );
}

const spawned = (name: string, what: string, rule: string): Field<Spawning> =>
  field(`zombies.*.${name}`, 'placement', `the {ith} zombie's ${what}`, (at) => rule + spawnRests(at), {
    when: ({ expected, actual }) => expected !== actual,
  });

type Placing = SpotOf<'king.place'>;
const NAMED = ['dark_king', 'beach_fisherman'];

/** The two types are documented by name. That the placement goes by class is assumed. */
function byClass({ input }: Placing): string {
  const { catalog } = gameWith(input);
  const classOf = (type: string): string => typeOf(catalog, type).ZombieClass;
  const hasNamesake = input.others?.some(({ type }) => type !== input.type && classOf(type) === classOf(input.type));
  return also(!NAMED.includes(input.type) || hasNamesake || input.gameData?.zombies, 'KING-10');
}

/** Which free row the shuffle gives is inferred. That the row is a free one is documented. */
function kingRowRule({ input, oracle, actual }: Placing): string {
  if (oracle.rejected) return 'KING-10';
  const isKing = input.type === 'dark_king';
  const holder = input.others?.find(({ type, row }) => type === input.type && row === actual);
  if (isKing && actual === input.row) return 'KING-01';
  if (holder) return holder.removed || holder.state ? 'KING-04' : isKing ? 'KING-01' : 'KING-02';
  return oracle.row === input.row ? 'KING-02' : 'KING-05 KING-08';
}

const placing = (rule: string) => (at: Placing) => rule + byClass(at);
const position = (rule: string) => (at: Placing) => (at.oracle.rejected ? 'KING-10' : rule + byClass(at));

function captureRests({ input }: SpotOf<'circle.capture'>): string {
  const { type, size, state, flags } = input.zombie;
  return (
    also(state !== undefined || flags !== undefined, 'CIRCLE-09') + (size ? '' : typeRules(input, type, 'SizeType'))
  );
}

const capturing = (rule: string) => (at: SpotOf<'circle.capture'>) =>
  (at.oracle.moved ? rule : 'CIRCLE-03') + captureRests(at);

function carrierRules({ input }: SpotOf<'food.carriers'>): string {
  const { catalog } = gameWith(input);
  const types = [...new Set(input.types)];
  const giants = types.map((type) => typeOf(catalog, type)).filter(isGargantuar);
  const rests = types.map((type) => typeRules(input, type, 'CanSpawnPlantFood')).join('');
  const isKin = giants.some(({ ZombieClass }) => ZombieClass !== 'ZombieGargantuar');
  return `${giants.length > 0 ? 'FOOD-05' : 'FOOD-04'}${also(isKin, 'DATA-04')}${rests}`;
}

function dropRules({ input: { carrier, mayDrop, lootCode, moments }, expected, actual }: SpotOf<'loot.drop'>): string {
  const rule = expected === 'plantfood' || actual === 'plantfood' ? 'FOOD-06' : 'LOOT-07';
  return rule + also(lootCode && (carrier || mayDrop === false || moments.length > 1), 'FOOD-07');
}

const shuffle = { decidedBy: ({ log }: Spot) => log };

export const placement: Tables<'spawn.wave' | 'king.place' | 'circle.capture' | 'food.carriers' | 'loot.drop'> = {
  'spawn.wave': [
    field('zombies.#', 'composition', 'the number of zombies on the board', 'SPAWN-01', FIXED),
    { restsOn: spawnRests },
    [
      field('zombies.*.id', 'composition', "the {ith} zombie's ID", 'SPAWN-01', FIXED),
      field('zombies.*.type', 'composition', "the {ith} zombie's type", 'SPAWN-01', FIXED),
      spawned('row', 'row', 'ROW-13'),
      spawned('x', 'X', 'SPAWN-02'),
      spawned('y', 'Y', 'SPAWN-02'),
      spawned('stunned', 'stun', 'CIRCLE-05'),
      spawned('state', 'state', 'KING-06'),
      spawned('removed', 'removal', 'KING-06'),
    ],
    ...ROW_HISTORY,
    field('total', 'strength', "the wave's initial health", (at) => {
      const hasRejected = at.oracle.events.some(({ event }) => event === 'rejected');
      return `${hasRejected ? 'HEALTH-06' : 'HEALTH-01'}${spawnRests(at)}`;
    }),
    field('threshold', 'strength', "the wave's threshold", (at) => `HEALTH-05${spawnRests(at)}`),
    drawCount('wave', (at) => spawnRests(at).trim()),
    drawCount('library', (at) => `${at.expected === 0 && at.actual === 0 ? 'RNG-06' : 'KING-08'}${spawnRests(at)}`),
  ],
  'king.place': [
    field('rejected', 'placement', 'whether the newcomer is rejected', placing('KING-06'), FIXED),
    field('row', 'placement', "the newcomer's row", (at: Placing) => kingRowRule(at) + byClass(at), shuffle),
    field('x', 'placement', "the newcomer's X", position('KING-05'), FIXED),
    field('y', 'placement', "the newcomer's Y", position('KING-08'), shuffle),
    field('state', 'placement', "the newcomer's state", placing('KING-06'), FIXED),
    field('removed', 'placement', "the newcomer's removal", placing('KING-06'), FIXED),
    field('others.*', 'placement', 'the {ith} older zombie', 'KING-07', FIXED),
    drawCount('library', placing('KING-08')),
  ],
  'circle.capture': [
    field('moved', 'placement', 'whether the zombie is moved', (at) => `CIRCLE-03${captureRests(at)}`),
    field('x', 'placement', "the zombie's X", capturing('CIRCLE-01')),
    field('y', 'placement', "the zombie's Y", capturing('CIRCLE-01')),
    field('row', 'placement', "the zombie's row", capturing('CIRCLE-01')),
    field('tracked', 'placement', 'whether the zombie is tracked', capturing('CIRCLE-05')),
    field('stunned', 'placement', 'whether the zombie is stunned', capturing('CIRCLE-05')),
  ],
  'food.carriers': [
    field('carriers.*', 'rewards', 'the {ith} carrier', carrierRules),
    field('unused', 'rewards', 'the quota that is lost', carrierRules),
  ],
  'loot.drop': [
    field('drops.*', 'rewards', 'the {ith} drop', dropRules),
    field('drops.#', 'rewards', 'the number of drops', dropRules),
  ],
};
