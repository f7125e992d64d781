const rule = (name, waived, file, find, put) => ({ name, waived: waived.split(' '), patches: [{ file, find, put }] });

/** Changes that a modder might make on purpose, with the rules that state what they change. None is a known misreading. */
// prettier-ignore
export const HOUSE_RULES = [
  rule('tripled flag waves', 'PLAN-07 PLAN-08', 'generation/plan.ts', '2.5 * basePoints', '3 * basePoints'),
  rule('a flag every third wave', 'PLAN-06', 'generation/plan.ts', 'Math.ceil(waveCount / groups)', '3'),
  rule('ten waves in every level', 'PLAN-03', 'generation/plan.ts', 'Math.min(settings.MaxWaveCount, settings.MinWaveCount + added)', '10'),
  rule('points that grow faster', 'PLAN-04', 'generation/plan.ts', 'increment * index;', 'increment * index + 7 * index * index;'),
  rule('no reservation', 'ROSTER-06 ROSTER-07', 'generation/purchases.ts', '!bought.includes(type.id) && type.cost < remaining', 'false'),
  rule('leaders from level 1', 'ROSTER-09', 'generation/roster.ts', 'FIRST_LEVEL_WITH_EXTRAS = 4', 'FIRST_LEVEL_WITH_EXTRAS = 1'),
  rule('a lower high cost', 'ROSTER-02', 'generation/selection.ts', 'HIGH_COST = 1500', 'HIGH_COST = 600'),
  rule('zombie levels up to 5', 'STRENGTH-01', 'generation/zombie-level.ts', 'Math.min(10, F(', 'Math.min(5, F('),
  rule('always the lower zombie level', 'STRENGTH-03', 'generation/zombie-level.ts', '< threshold ? upper : lower', '< threshold ? lower : lower'),
  rule('one more plant food', 'FOOD-02', 'generation/plant-food.ts', 'let units = 0;', 'let units = 1;'),
  rule('larger Jam events', 'JAM-08', 'generation/jam.ts', 'high: range(5, 7)', 'high: range(9, 12)'),
  rule('another type for pop', 'JAM-07', 'generation/jam.ts', "jam_pop: [", "jam_pop: ['eighties_armor2', "),
  rule('rarer Jam events', 'JAM-06', 'generation/jam.ts', 'low: range(4, 5), high: range(2, 3)', 'low: range(6, 7), high: range(4, 5)'),
  rule('lone dinosaurs', 'DINO-03', 'generation/dinosaur.ts', 'low: range(1, 2), high: range(3, 4)', 'low: range(1), high: range(1)'),
  rule('more silver', 'LOOT-02', 'generation/loot.ts', 'count: range(1, 3), period: 1 }', 'count: range(3, 5), period: 1 }'),
  rule('a longer countdown', 'CLOCK-01', 'battle/clock.ts', 'countdown = 12', 'countdown = 20'),
  rule('shorter waves', 'CLOCK-02', 'battle/clock.ts', 'wave, 20, 25,', 'wave, 14, 18,'),
  rule('waves of at least six seconds', 'CLOCK-04', 'battle/clock.ts', 'LEAST_SECONDS = 4', 'LEAST_SECONDS = 6'),
  rule('wider spacing', 'SPAWN-02', 'battle/spawn.ts', 'SPACING = 80', 'SPACING = 120'),
  rule('no rush', 'RUSH-01 RUSH-03', 'battle/movement.ts', 'RUSH_END_X = 792', 'RUSH_END_X = 9999'),
  rule('even rows', 'ROW-09', 'battle/rows.ts', 'F(p * clamp(factor, F(0.01), 100))', 'p'),
  rule('Kings share rows', 'KING-01 KING-02', 'battle/king.ts', 'const free = freeRows(board, zombie);', 'const free = [...ROWS];'),
  rule('a shorter circle', 'CIRCLE-06', 'battle/circle.ts', 'LOOP_SECONDS = 15', 'LOOP_SECONDS = 8'),
  rule('a shorter block', 'PIPE-06', 'battle/pipe.ts', 'BLOCK_TIME = 12', 'BLOCK_TIME = 6'),
];
