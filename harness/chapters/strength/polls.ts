import { WORLD_NAMES, designerOf } from '../../../engine/data/catalog.js';
import { settingsWith } from '../../../engine/data/settings.js';
import { levelPoll, levels, often, poll, type Poll } from '../../polls/poll.js';
import { LATE_MODERN } from '../modern/polls.js';
import { recordUpperLevels, UPPER_LEVEL } from './distributions.js';

const PLAIN_WORLDS = WORLD_NAMES.filter((world) => designerOf(world) === null);

export const polls: Poll[] = [
  levelPoll('zombie-levels', { questions: LATE_MODERN, fewest: 16, inAnyWorld: true }, UPPER_LEVEL),
  // In doubles, level 3 gets a fraction of 0.2 for its 0.1. Without the fused sum, level 82 gets none. STRENGTH-01
  levelPoll(
    'zombie-levels-at-3',
    {
      questions: PLAIN_WORLDS.flatMap((world) => levels(world, 3)),
      fewest: 20,
      inAnyWorld: true,
      sharper: { settings: { StartingPoints: 4000 }, fewest: 3 },
    },
    UPPER_LEVEL,
  ),
  levelPoll('zombie-levels-at-82', { questions: levels('egypt', 82), fewest: 1, inAnyWorld: true }, UPPER_LEVEL),
  poll(
    'strength.roll',
    'zombie-levels',
    { questions: [3, 9].map((level) => ({ level, count: 400 })) },
    often(UPPER_LEVEL.name, UPPER_LEVEL.rule, UPPER_LEVEL.title, ({ input, output }, record) =>
      recordUpperLevels(record, [output.levels.map((level) => ({ level }))], settingsWith(input.settings), input.level),
    ),
  ),
];
