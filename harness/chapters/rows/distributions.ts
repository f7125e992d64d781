import { ROWS } from '../../../engine/data/lawn.js';
import type { RuleId } from '../../../engine/rule-id.js';
import {
  restingOn,
  topBy,
  type Distribution,
  type Observer,
  type Recorder,
} from '../../judge/statistics/distribution.js';
import { sum } from '../../judge/values.js';
import { chancesAfter, EXTREME_DRAW } from './chances.js';
import { OPEN_LAWN, PICKS, type RowSample } from './invariants.js';

/** ROW-12 */
function firstChoices({ rows: [first, second] }: RowSample, record: Recorder): void {
  for (const row of ROWS) record(`the first is row ${row}`, first === row, 1 / ROWS.length);
  record('the second repeats it', second === first, 1 / ROWS.length);
}

/** ROW-12 */
function thirdChoice({ rows }: RowSample, record: Recorder): void {
  const used = [...new Set(rows.slice(0, 2))];
  const chances = chancesAfter(rows.slice(0, 2));
  const bin = used.length === 2 ? 'one of two different rows again' : 'the same row a third time';
  record(bin, used.includes(rows[2]!), sum(used.map((row) => chances[row]!)));
}

/** A bin for each place, as a choice's chances depend on those before it. ROW-09, ROW-11 */
function laterChoices({ rows }: RowSample, record: Recorder): void {
  for (let place = 3; place < PICKS; place++) {
    const history = rows.slice(0, place);
    const chances = chancesAfter(history);
    const [last, stalest] = [history.at(-1)!, topBy(ROWS, (row) => -history.lastIndexOf(row))];
    record(`choice ${place + 1} is the row unused longest`, rows[place] === stalest, chances[stalest]!);
    record(`choice ${place + 1} repeats the last`, rows[place] === last, chances[last]!);
  }
}

/** ROW-04, ROW-05, ROW-06 */
function gate({ type, open, rows }: RowSample, record: Recorder): void {
  if (open.length < ROWS.length) record('a closed row', !open.includes(rows[0]!), EXTREME_DRAW);
  for (const row of open) record(`${type} in row ${row}`, rows[0] === row, 1 / open.length);
}

/** Each looks only at the answers to its own question. */
function asked(rule: RuleId, observe: Observer<RowSample> = gate): Observer<RowSample> {
  return (sample, record) => (sample.rule === rule ? observe(sample, record) : undefined);
}

const ask = restingOn<RowSample>('rows');

export const ROW_DISTRIBUTIONS: readonly Distribution<RowSample>[] = [
  ask('rows-first', 'ROW-12', 'The first two rows on a fresh board', asked(OPEN_LAWN.rule, firstChoices)),
  ask('rows-third', 'ROW-12', 'The third row, after the first two', asked(OPEN_LAWN.rule, thirdChoice)),
  {
    ...ask('rows-later', 'ROW-09', 'Rows after a longer history', asked(OPEN_LAWN.rule, laterChoices)),
    follows: 'ROW-12',
  },
  ask('rows-tall-types', 'ROW-04', 'The rows of tall types', asked('ROW-04')),
  ask('rows-pirate', 'ROW-05', 'Rows in Pirate', asked('ROW-05')),
  ask('rows-future', 'ROW-06', 'The rows of disco_mech', asked('ROW-06')),
];
