import { patch, type Alternative, type Misreading } from '../../diagnose/patch.js';

const FOOD = 'generation/plant-food.ts';
const DROPS = 'battle/drops.ts';

export const misreadings: Misreading[] = [
  {
    name: 'latest-flag-count',
    rule: 'FOOD-01',
    mistake: 'the number of plant-food draws comes from the latest row that the level has reached',
    cure: 'Draw one of all the rows that it has reached.',
    patches: [patch(FOOD, 'pick(designer, setups,', 'pick(designer, setups.slice(-1),')],
  },
  {
    name: 'latest-plant-food-row',
    rule: 'FOOD-02',
    mistake: "a plant-food draw uses the latest row's range, and so gives 2 at levels 5 to 29",
    cure: 'Take the minimum of each end over all the rows that the level has reached.',
    breaksLevels: true,
    patches: [patch(FOOD, "level, 'PlantfoodSetupList')", "level, 'PlantfoodSetupList').slice(-1)")],
  },
  {
    name: 'widest-plant-food-range',
    rule: 'FOOD-02',
    mistake: "a plant-food draw's upper end is the maximum over the rows",
    cure: 'It is the minimum, like the lower end.',
    breaksLevels: true,
    patches: [patch(FOOD, 'max: Math.min(', 'max: Math.max(')],
  },
  {
    name: 'final-wave-fed-first',
    rule: 'FOOD-03',
    mistake: 'a final wave that is not a flag wave gets plant food as a flag wave does',
    cure: 'Only flag waves have priority.',
    patches: [patch(FOOD, '!wave.flag ||', '!(wave.flag || wave.final) ||')],
  },
  {
    name: 'imp-wastes-plant-food',
    rule: 'FOOD-04',
    mistake: 'a type without CanSpawnPlantFood uses up a unit of the quota',
    cure: 'Pass it over, and keep the unit for the next zombie.',
    patches: [
      patch(DROPS, ' || !zombie.sheet.CanSpawnPlantFood', ''),
      patch(
        DROPS,
        'if (isGargantuar(zombie.sheet))',
        'if (isGargantuar(zombie.sheet) || !zombie.sheet.CanSpawnPlantFood)',
      ),
    ],
  },
  {
    name: 'gargantuar-passed-over',
    rule: 'FOOD-05',
    mistake: "a Gargantuar's unit of plant food goes on to the next zombie",
    cure: 'The Gargantuar refuses it, and the unit is spent.',
    patches: [
      patch(
        DROPS,
        'quota--; if (isGargantuar(zombie.sheet)) continue;',
        'if (isGargantuar(zombie.sheet)) continue; quota--;',
      ),
    ],
  },
  {
    name: 'plant-food-dropped-twice',
    rule: 'FOOD-06',
    mistake: 'a carrier drops plant food at its death and again at its removal',
    cure: 'Clear the mark when it drops.',
    patches: [patch(DROPS, 'zombie.carrier = false;', '')],
  },
];

export const alternatives: Alternative[] = [
  {
    name: 'coin-at-every-check',
    rule: 'FOOD-07',
    difference: 'A coin drops at each loot check, and only if plant food may drop.',
    patches: [
      patch(
        DROPS,
        'const code = zombie.lootCode; zombie.lootCode = 0;',
        'const code = zombie.mayDrop ? zombie.lootCode : 0;',
      ),
    ],
  },
];
