import type { Play } from '../../judge/play/play.js';
import type { Distribution, Recorder } from '../../judge/statistics/distribution.js';
import { entrancesOf, ENTRY_X, mayUseShortcut, MOST_JITTER } from './entries.js';

const VALUES = MOST_JITTER + 1;
/** With fewer, that the entries differ at all would say something of their jitter. */
const FEWEST_ENTRIES = 8;

/** That the jitter is a whole number is only inferred, and a float would shift each share by a little. */
const about = (chance: number) => ({ min: Math.max(0, chance - 0.02), max: chance + 0.02 });

function recordValues(jitters: readonly number[], record: Recorder): void {
  const end = { min: 1 / VALUES, max: 1 / MOST_JITTER };
  for (const jitter of jitters) {
    record('a jitter of 0', jitter < 1, end);
    record(`a jitter of ${MOST_JITTER}`, jitter > MOST_JITTER - 1, end);
    for (const from of [0, 10, 20])
      record(`a jitter of ${from} to ${from + 9}`, jitter >= from && jitter < from + 10, about(1 / 3));
  }
}

/** Two jitters differ by less than `gap` this often. The stage's offset drops out of a difference. */
function recordDifferences(jitters: readonly number[], record: Recorder): void {
  const within = (gap: number): number => 1 - ((VALUES - gap) * (VALUES - gap + 1)) / VALUES ** 2;
  for (let place = 1; place < jitters.length; place += 2) {
    const difference = Math.abs(jitters[place]! - jitters[place - 1]!);
    record('two entries less than 5 apart', difference < 4.5, about(within(5)));
    record('two entries 20 or more apart', difference >= 19.5, about(1 - within(20)));
  }
}

export const JITTER: Distribution<Play> = {
  name: 'jitter',
  rule: 'SPAWN-02',
  title: "The jitter of a zombie's entry",
  restsOn: ['spawning'],
  sequential: true,
  observe(play, record) {
    const rests = entrancesOf(play)
      .filter((entrance) => !mayUseShortcut(play, entrance))
      .map(({ rest }) => rest);
    if (rests.length < FEWEST_ENTRIES && !play.logs('placed') && !play.request) return;
    const offset = play.request?.stageOffset;
    const jitters = offset === undefined ? [] : rests.map((rest) => rest - ENTRY_X - offset);
    recordValues(jitters, record);
    recordDifferences(rests, record);
  },
};
