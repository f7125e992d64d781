import type { Output } from '../../protocol/operations.js';
import { nth } from '../support/errors.js';
import { distinct, through, type Detail, type Details } from './detail.js';
import { fromEvents } from './events.js';

type Level = Output<'level.generate'>;

const ofQuotas = through<number[]>({
  'food.plan': ({ quotas }) => quotas,
  'level.generate': ({ waves }) => waves.map(({ plantFood }) => plantFood),
});

const ofEmitted = through<string[]>({
  'loot.plan': ({ emitted }) => emitted,
  'level.generate': ({ loot = [] }) => loot.map((tag) => tag.loot),
});

/** A quota may be any number in an answer, so a wave is named only as often as could be told from a right one. */
const MOST_UNITS = 10_001;

function holderTypes({ waves, loot = [] }: Level): (string | null)[] {
  return loot.map(({ wave, zombie }) => {
    const { zombies, flagZombie } = nth('wave', waves, wave);
    return zombie === null ? flagZombie : nth('instruction', zombies, zombie + 1).type;
  });
}

/** Flag zombies are instructions too. Loot on anything else is an entry of its own. */
function lootOnEach({ waves, loot = [] }: Level): (number | string)[] {
  const places = waves.flatMap(({ zombies, flagZombie }, index) =>
    [...zombies.keys(), ...(flagZombie === null ? [] : [null])].map((zombie) => `${index + 1} ${zombie}`),
  );
  const tagged = loot.map(({ wave, zombie }) => `${wave} ${zombie}`);
  return [
    ...places.map((place) => tagged.filter((each) => each === place).length),
    ...tagged.filter((place) => !places.includes(place)).map(() => 'loot on no instruction'),
  ];
}

const droppersOf = (item: string): Detail =>
  fromEvents(['dropped'], (events) =>
    distinct(events.filter((event) => event.item === item).map(({ zombie }) => zombie!)),
  );

export const lootDetails: Details = {
  'plant-food total': ofQuotas((quotas) => quotas.reduce((sum, quota) => sum + quota, 0)),
  'plant-food wave(s)': ofQuotas((quotas) =>
    quotas.flatMap((quota, index) =>
      Array.from({ length: Math.min(Math.abs(quota), MOST_UNITS) }, () => Math.sign(quota) * (index + 1)),
    ),
  ),
  "final wave's quota": ofQuotas((quotas) => quotas.at(-1)),
  'carrier(s)': { 'food.carriers': ({ carriers }) => carriers.map((index) => index + 1) },
  'unused quota': { 'food.carriers': ({ unused }) => unused },

  'planning length': { 'loot.plan': ({ length }) => length },
  'loot kind(s)': ofEmitted((emitted) => emitted),
  'amount of loot': ofEmitted((emitted) => emitted.length),
  'loot holder(s)': { 'loot.assign': ({ holders }) => holders },
  "loot holder's type": { 'level.generate': holderTypes },
  "instruction's amount of loot": { 'level.generate': lootOnEach },

  'drop(s)': { 'loot.drop': ({ drops }) => drops },
  'zombie(s) dropping plantfood': droppersOf('plantfood'),
  'zombie(s) dropping silver': droppersOf('coin_silver'),
  'zombie(s) dropping gold': droppersOf('coin_gold'),
};
