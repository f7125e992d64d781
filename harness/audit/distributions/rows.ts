import type { WorldName } from '../../../engine/data/catalog.js';
import { ROWS } from '../../../engine/data/lawn.js';
import { clamp } from '../../../engine/float32.js';
import { Inspection, listed, sum } from '../../forced/inspection.js';
import { topBy, type Distribution, type Trial } from './distribution.js';

/** Zombies of one type on a fresh board. */
export interface RowQuestion {
  world: WorldName;
  type: string;
  /** The rows open to it, and the rule that says so. */
  open: readonly number[];
  rule: string;
}

export interface RowSample extends RowQuestion {
  rows: readonly number[];
}

export const PICKS = 8;
export const OPEN_LAWN: RowQuestion = { world: 'egypt', type: 'mummy', open: ROWS, rule: 'ROW-08' };

/** Only types that a documented rule names. ROW-04, ROW-05, ROW-06 */
export const GATES: readonly RowQuestion[] = [
  { world: 'skycity', type: 'invisible_plane', open: [2, 3, 4], rule: 'ROW-04' },
  { world: 'skycity', type: 'skycity_twinsplane', open: [1, 2, 3, 4], rule: 'ROW-04' },
  { world: 'pirate', type: 'pirate', open: [1, 3], rule: 'ROW-05' },
  { world: 'pirate', type: 'seagull', open: [0, 2, 4], rule: 'ROW-05' },
  { world: 'pirate', type: 'swashbuckler', open: [0, 2, 4], rule: 'ROW-05' },
  { world: 'pirate', type: 'cannon', open: ROWS, rule: 'ROW-05' },
  { world: 'future', type: 'disco_mech', open: [1, 2, 3], rule: 'ROW-06' },
];

/** A draw at either extreme can choose an outer row that is closed (ROW-13, ROW-14). A 15-bit generator stays under this. */
const EXTREME_DRAW = { min: 0, max: 1e-4 };

/** ROW-01, ROW-04, ROW-05, ROW-06 */
export function inspectRows({ type, open, rule, rows }: RowSample): Inspection {
  const seen = new Inspection();
  if (rows.length !== PICKS) seen.report('ROW-01', 'the rows', `one for each of ${PICKS} zombies`, `${rows.length}`);
  const closed = rows.findIndex((row) => row > 0 && row < 4 && !open.includes(row));
  if (closed >= 0)
    seen.report(rule, `zombie ${closed + 1}`, `${type} in one of rows ${listed(open)}`, `row ${rows[closed]}`);
  return seen;
}

/** Each row's chance on an open lawn after these choices. ROW-09, ROW-11 */
export function chancesAfter(history: readonly number[]): number[] {
  const share = 1 / ROWS.length;
  const weights = ROWS.map((row) => {
    let [a, b] = [0, 0];
    for (const chosen of history) [a, b] = chosen === row ? [0, a + 1] : [a + 1, b + 1];
    return share * clamp(share * (1.5 * a + 0.25 * b + 1.75) - 1, 0.01, 100);
  });
  return weights.map((weight) => weight / sum(weights));
}

/** ROW-12 */
function firstChoices({ rows: [first, second] }: RowSample, trial: Trial): void {
  for (const row of ROWS) trial(`the first is row ${row}`, first === row, 1 / ROWS.length);
  trial('the second repeats it', second === first, 1 / ROWS.length);
}

/** ROW-12 */
function thirdChoice({ rows }: RowSample, trial: Trial): void {
  const used = [...new Set(rows.slice(0, 2))];
  const chances = chancesAfter(rows.slice(0, 2));
  const bin = used.length === 2 ? 'one of two different rows again' : 'the same row a third time';
  trial(bin, used.includes(rows[2]!), sum(used.map((row) => chances[row]!)));
}

/** A bin for each place, as a choice's chances depend on those before it. ROW-09, ROW-11 */
function laterChoices({ rows }: RowSample, trial: Trial): void {
  for (let place = 3; place < PICKS; place++) {
    const history = rows.slice(0, place);
    const chances = chancesAfter(history);
    const [last, stalest] = [history.at(-1)!, topBy(ROWS, (row) => -history.lastIndexOf(row))];
    trial(`choice ${place + 1} is the row unused longest`, rows[place] === stalest, chances[stalest]!);
    trial(`choice ${place + 1} repeats the last`, rows[place] === last, chances[last]!);
  }
}

/** ROW-04, ROW-05, ROW-06 */
function gate({ type, open, rows }: RowSample, trial: Trial): void {
  if (open.length < ROWS.length) trial('a closed row', !open.includes(rows[0]!), EXTREME_DRAW);
  for (const row of open) trial(`${type} in row ${row}`, rows[0] === row, 1 / open.length);
}

function distribution(
  name: string,
  rule: string,
  title: string,
  asked: string,
  observe: typeof gate,
): Distribution<RowSample> {
  return {
    name,
    rule,
    grade: 'documented',
    title,
    restsOn: ['ROW'],
    observe: (sample, trial) => (sample.rule === asked ? observe(sample, trial) : undefined),
  };
}

export const ROW_DISTRIBUTIONS: readonly Distribution<RowSample>[] = [
  distribution('rows-first', 'ROW-12', 'The first two rows on a fresh board', OPEN_LAWN.rule, firstChoices),
  distribution('rows-third', 'ROW-12', 'The third row, after the first two', OPEN_LAWN.rule, thirdChoice),
  {
    ...distribution('rows-later', 'ROW-09', 'Rows after a longer history', OPEN_LAWN.rule, laterChoices),
    follows: 'ROW-12',
  },
  distribution('rows-tall-types', 'ROW-04', 'The rows of tall types', 'ROW-04', gate),
  distribution('rows-pirate', 'ROW-05', 'Rows in Pirate', 'ROW-05', gate),
  distribution('rows-future', 'ROW-06', 'The rows of disco_mech', 'ROW-06', gate),
];
