import { patch, type Alternative, type Misreading } from '../patch.js';

const FOOD = 'generation/plant-food.ts';
const DROPS = 'battle/drops.ts';
const LOOT = 'generation/loot.ts';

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
  {
    name: 'loot-length-truncated',
    rule: 'LOOT-01',
    mistake: "a level's planning units are worked out with integer division",
    cure: 'Keep the thirds.',
    patches: [patch(LOOT, 'fma(waveCount - 10, F(1 / 3), 4)', 'Math.trunc((waveCount - 10) / 3) + 4')],
  },
  {
    name: 'loot-records-forgotten',
    rule: 'LOOT-02',
    mistake: 'the loot records start afresh in every level',
    cure: 'Carry each record on from the level before.',
    patches: [patch(LOOT, 'saved.find((record) => record.id === id) ??', '')],
  },
  {
    name: 'loot-due-on-equality',
    rule: 'LOOT-03',
    mistake: 'a drop is emitted when the length played just equals its point',
    cure: 'It needs D < C, strictly.',
    patches: [patch(LOOT, 'record.nextDrop < record.played', 'record.nextDrop <= record.played')],
  },
  {
    name: 'loot-phase-from-played',
    rule: 'LOOT-03',
    mistake: 'the phase of the next drop is added to the length played',
    cure: 'Add it to the scheduling point, before that moves on.',
    patches: [patch(LOOT, 'record.nextScheduling + upTo', 'record.played + upTo')],
  },
  {
    name: 'loot-planned-once',
    rule: 'LOOT-03',
    mistake: 'each entry takes its two steps only once a level',
    cure: 'Repeat them while something was scheduled.',
    patches: [patch(LOOT, 'if (!scheduled.includes(true))', '')],
  },
  {
    name: 'loot-holder-uniform',
    rule: 'LOOT-05',
    mistake: 'every instruction is equally likely to get a loot',
    cure: 'Weigh each by its WavePointCost.',
    patches: [patch(LOOT, 'const untagged = [...costs];', 'costs = costs.map(() => 1); const untagged = [...costs];')],
  },
  {
    name: 'flag-zombie-without-loot',
    rule: 'LOOT-05',
    mistake: 'flag zombies never get loot',
    cure: 'Their instructions take part like any other.',
    patches: [patch(LOOT, 'flagZombie === null ?', 'true ?')],
  },
  {
    name: 'diamond-drops-no-coin',
    rule: 'LOOT-07',
    mistake: 'the code for a diamond does not drop a gold coin',
    cure: 'Codes 2 and 3 both drop coin_gold.',
    patches: [patch(DROPS, 'code === 2 || code === 3', 'code === 2')],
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
  {
    name: 'loot-entry-by-entry',
    rule: 'LOOT-04',
    difference: 'Each entry repeats its steps to the end before the next entry starts.',
    patches: [
      patch(
        LOOT,
        '=> advance(entry, records[index]!, emitted, global)',
        '=> { while (advance(entry, records[index]!, emitted, global)); return false; }',
      ),
    ],
  },
  {
    name: 'loot-in-float32',
    rule: 'LOOT-04',
    difference: 'The planning units are divided and then added, and the length played is a float32.',
    patches: [
      patch(LOOT, 'fma(waveCount - 10, F(1 / 3), 4)', 'F(F((waveCount - 10) / 3) + 4)'),
      patch(LOOT, 'record.played + length', 'F(record.played + length)'),
    ],
  },
  {
    name: 'loot-scan-from-the-end',
    rule: 'LOOT-06',
    difference: 'The running cost is taken from the last instruction backwards.',
    patches: [patch(LOOT, 'untagged.findIndex(', 'untagged.findLastIndex(')],
  },
];
