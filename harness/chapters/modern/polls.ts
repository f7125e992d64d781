import { FAMILY_NAMES } from '../../../engine/data/catalog.js';
import { recordChoice } from '../../judge/statistics/chances.js';
import {
  everyLevelUpTo,
  levelPoll,
  levels,
  often,
  poll,
  readFrom,
  type Answered,
  type Poll,
} from '../../polls/poll.js';
import { ofAllEvents } from '../interpolation/distributions.js';
import { designedIn } from '../level-sample.js';
import { MODERN_DISTRIBUTIONS } from './distributions.js';
import { portalsAsLevel } from './invariants.js';

/** Only the high ends of Modern's ranges vary. These levels also have a certain high-cost type, and uncertain plant food. */
export const LATE_MODERN = levels('modern', 51, 52, 53, 54);

const family = ofAllEvents(MODERN_DISTRIBUTIONS.family, 'Which portal families a level has');
const all = Object.values({ ...MODERN_DISTRIBUTIONS, family });
const planned = ({ input, output }: Answered<'modern.plan'>) => designedIn(portalsAsLevel(input, output));

export const polls: Poll[] = [
  levelPoll('growing-portals', everyLevelUpTo('modern', 31), MODERN_DISTRIBUTIONS.rows),
  levelPoll('late-portals', { questions: LATE_MODERN, fewest: 16 }, ...all),
  poll(
    'modern.plan',
    'late',
    { questions: [{ level: 31, waveCount: 40 }] },
    ...all.map((each) => readFrom(planned, each)),
  ),
  poll(
    'modern.families',
    'four',
    { questions: [{ size: 4 }] },
    often('families', 'MODERN-01', 'How often each family is chosen', ({ output }, record) =>
      recordChoice(record, output.subset, FAMILY_NAMES),
    ),
  ),
];
