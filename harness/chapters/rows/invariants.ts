import type { WorldName } from '../../../engine/data/catalog.js';
import { ROWS } from '../../../engine/data/lawn.js';
import type { RuleId } from '../../../engine/rule-id.js';
import { breach, Inspection } from '../../judge/inspection.js';
import { listed } from '../../judge/values.js';

/** Zombies of one type on a fresh board. */
export interface RowQuestion {
  world: WorldName;
  type: string;
  /** The rows open to it, and the rule that says so. */
  open: readonly number[];
  rule: RuleId;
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

/** ROW-01, ROW-04, ROW-05, ROW-06 */
export function inspectRows({ type, open, rule, rows }: RowSample): Inspection {
  const seen = new Inspection();
  if (rows.length !== PICKS) seen.refute('ROW-01', breach('the rows', `one for each of ${PICKS} zombies`, rows.length));
  const closed = rows.findIndex((row) => row > 0 && row < 4 && !open.includes(row));
  if (closed >= 0)
    seen.refute(rule, breach(`zombie ${closed + 1}`, `${type} in one of rows ${listed(open)}`, `row ${rows[closed]}`));
  return seen;
}
