import { shares, sign, type Clue, type Sign } from '../../diagnose/sign.js';
import { eventsOf, type Life } from '../../judge/play/lives.js';
import { sum } from '../../judge/values.js';
import { isGargantuar, showsPlantFood } from './carriers.js';
import { quotasOf } from './invariants.js';

const unitsOf = ({ level }: Clue): number => sum(quotasOf(level!.exhibit.shown)!.map(({ min }) => min));
const isAt = ({ play: { level = 0 } }: Clue, from: number, to: number): boolean => level >= from && level <= to;

/** Whether some wave has such a zombie among its first ones, and then a carrier or no carrier. */
function standsFirst({ play }: Clue, isSuch: (life: Life) => boolean | undefined, hasCarrier: boolean): boolean {
  return play.batches.some(({ lives }) => {
    const place = lives.findIndex((life) => !showsPlantFood(life));
    return place >= 0 && isSuch(lives[place]!) && lives.slice(place).some(showsPlantFood) === hasCarrier;
  });
}

export const signs: Sign[] = [
  shares('latest-flag-count', 'plant-food', { '1 in all': 0 }),
  sign('latest-plant-food-row', ['FOOD-02'], (clue) => isAt(clue, 5, 29) && unitsOf(clue) === 2, 3),
  sign(
    'widest-plant-food-range',
    ['FOOD-02'],
    (clue) =>
      unitsOf(clue) >= 1 &&
      unitsOf(clue) <= 4 &&
      (!isAt(clue, 1, 29) || undefined) &&
      !standsFirst(clue, isGargantuar, true),
    3,
  ),
  sign(
    'imp-wastes-plant-food',
    ['FOOD-02', 'FOOD-03'],
    (clue) => unitsOf(clue) < 2 && standsFirst(clue, ({ sheet }) => sheet.CanSpawnPlantFood === false, false),
    2,
  ),
  sign('gargantuar-passed-over', ['FOOD-02', 'FOOD-05'], (clue) => standsFirst(clue, isGargantuar, true)),
  sign('plant-food-dropped-twice', ['FOOD-06'], ({ life, play }) => {
    const [, second] = life ? eventsOf(life, 'dropped').filter(({ item }) => item === 'plantfood') : [];
    return second !== undefined && play.isAbout(second.time, life!.first.removed?.time ?? second.time);
  }),
];
