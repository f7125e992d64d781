import { JAM_COUNT } from '../../../engine/generation/jam.js';
import { chancesOf, recordDraw } from '../../judge/statistics/chances.js';
import { levelPoll, often, poll, type Answered, type Poll } from '../../polls/poll.js';
import { jamSizes } from '../jam/distributions.js';
import { LONG_JAM, MIDDLE_JAM } from '../jam/polls.js';
import { interpolationDistributions } from './distributions.js';
import { outcomesOf } from './outcomes.js';

const { levels, low, high } = JAM_COUNT;
const at = (level: number) => [{ level, levels, low, high }];

const values = often<Answered<'interp.value'>>(
  'values',
  'INTERP-01',
  'How often each value comes',
  ({ input, output }, record) => recordDraw(record, output.value, chancesOf(outcomesOf(JAM_COUNT, input.level))),
);

export const polls: Poll[] = [
  levelPoll(
    'interpolation',
    { questions: MIDDLE_JAM, fewest: 24, sharper: { settings: LONG_JAM, fewest: 5 } },
    interpolationDistributions(jamSizes).sizes,
  ),
  poll('interp.value', 'low-end', { questions: at(levels.min) }, values),
  poll('interp.value', 'high-end', { questions: at(levels.max) }, values),
  poll('interp.value', 'between', { questions: at(25), fewest: 16 }, { ...values, rule: 'INTERP-03' }),
];
