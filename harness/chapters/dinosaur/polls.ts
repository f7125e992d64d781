import { ROWS } from '../../../engine/data/lawn.js';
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
import { DINO_DISTRIBUTIONS } from './distributions.js';
import { dinosaursAsLevel } from './invariants.js';

/** The low end of every range shows at level 1, and the high end from level 20 on. */
export const LATE_DINO = levels('dino', 48, 49);

const { firstWave, gap, count, rows } = DINO_DISTRIBUTIONS;
const type = ofAllEvents(DINO_DISTRIBUTIONS.type, 'Which dinosaurs a level has');
const all = Object.values({ ...DINO_DISTRIBUTIONS, type });
const planned = ({ input, output }: Answered<'dino.plan'>) => designedIn(dinosaursAsLevel(input, output));

export const polls: Poll[] = [
  levelPoll('early-dinosaurs', { questions: levels('dino', 1) }, firstWave, count),
  // A subset of all five would hide how it is chosen.
  levelPoll('some-dinosaurs', { questions: levels('dino', 13) }, type),
  levelPoll('growing-dinosaurs', everyLevelUpTo('dino', 21), DINO_DISTRIBUTIONS.repeats),
  levelPoll('late-dinosaurs', { questions: LATE_DINO, fewest: 8 }, ...all),
  poll(
    'dino.plan',
    'early',
    { questions: [{ level: 1, waveCount: 30 }] },
    ...[firstWave, gap, type, count].map((each) => readFrom(planned, each)),
  ),
  poll(
    'dino.plan',
    'late',
    { questions: [{ level: 21, waveCount: 30 }] },
    ...all.map((each) => readFrom(planned, each)),
  ),
  poll(
    'dino.rows',
    'first-event',
    { questions: [{ counts: [2] }] },
    often(rows.name, rows.rule, rows.title, ({ output }, record) =>
      recordChoice(record, output.rows[0] ?? [], ROWS, (row) => `row ${row}`),
    ),
  ),
];
