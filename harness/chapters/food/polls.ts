import { settingsWith } from '../../../engine/data/settings.js';
import { levelPoll, poll, readFrom, type Answered, type Poll } from '../../polls/poll.js';
import { LATE_DINO } from '../dinosaur/polls.js';
import { LATE_MODERN } from '../modern/polls.js';
import { FOOD_AMOUNT, FOOD_ROW, FOOD_WAVES, PLANT_FOOD, quotasIn, type Quotas } from './distributions.js';

/** The game's own rows give one amount, and never more than the flag waves take. Level 6 ends with no flag. */
const PLENTY = {
  level: 6,
  settings: {
    FlagWaveSetupList: [{ MinLevel: 1, FlagCount: 2 }],
    PlantfoodSetupList: [{ MinLevel: 1, MinPlantfoodPerFlagWave: 4, MaxPlantfoodPerFlagWave: 5 }],
  },
};

function planned({ input, output }: Answered<'food.plan'>): Quotas {
  return {
    settings: settingsWith(input.settings),
    level: input.level,
    quotas: output.quotas.map((quota) => ({ min: quota, max: quota })),
  };
}

export const polls: Poll[] = [
  // Below level 50, only one row gives two draws.
  levelPoll('rare-plant-food', { questions: LATE_DINO, inAnyWorld: true }, PLANT_FOOD),
  levelPoll('plant-food', { questions: LATE_MODERN, fewest: 16, inAnyWorld: true }, PLANT_FOOD),
  levelPoll(
    'plenty-of-food',
    { questions: [{ world: 'egypt', ...PLENTY }], inAnyWorld: true },
    ...[FOOD_AMOUNT, FOOD_WAVES].map((each) => readFrom(quotasIn, each)),
  ),
  poll('food.plan', 'rows', { questions: [{ level: 54 }] }, readFrom(planned, FOOD_ROW)),
  poll(
    'food.plan',
    'plenty',
    { questions: [PLENTY] },
    ...[FOOD_AMOUNT, FOOD_WAVES].map((each) => readFrom(planned, each)),
  ),
];
