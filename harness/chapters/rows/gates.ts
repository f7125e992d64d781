// The rows that are open to a zombie that asks for a random one.
import { ENDLESS_PLANKS } from '../../../engine/battle/rows.js';
import { ROWS } from '../../../engine/data/lawn.js';
import type { RuleId } from '../../../engine/rule-id.js';
import type { Life } from '../../judge/play/lives.js';
import { enabledRows, type Play } from '../../judge/play/play.js';

/** The ends of the draw's range can choose these whatever their weight, so they are a matter of how often. */
export const OUTER_ROWS: readonly number[] = [0, 4];
export const INNER_ROWS: readonly number[] = [1, 2, 3];

const OVER_WATER = ['seagull', 'swashbuckler'];
const BASIC_WALKERS = ['pirate', 'pirate_armor1', 'pirate_armor2'];

export type Gate = [rule: RuleId, open: readonly number[]];

/** ROW-05, ROW-16 */
export function pirateGate(type: string, planks: readonly number[] = ENDLESS_PLANKS): Gate {
  if (type === 'cannon') return ['ROW-05', ROWS];
  if (OVER_WATER.includes(type)) return ['ROW-05', ROWS.filter((row) => !planks.includes(row))];
  return [BASIC_WALKERS.includes(type) ? 'ROW-05' : 'ROW-16', planks];
}

/** The gates that a zombie's random row passes. Undefined if the play does not tell. ROW-03 to ROW-06, ROW-16 */
export function gatesOf(play: Play, { type, sheet: { ZombieClass, ExtentY = 1 } }: Life): Gate[] | undefined {
  const { world, request } = play;
  if (type === undefined || world === undefined || ZombieClass === undefined) return undefined;
  const gates: Gate[] = [];
  const hasDisabledRows = (request?.rowCount ?? ROWS.length) < ROWS.length || request?.disabledRows?.length;
  if (hasDisabledRows) gates.push(['ROW-03', enabledRows(play)]);
  if (ExtentY > 1) gates.push(['ROW-04', ROWS.filter((row) => row >= ExtentY - 1)]);
  if (world === 'pirate') gates.push(pirateGate(type, request?.planks));
  if (world === 'future' && type === 'disco_mech') gates.push(['ROW-06', INNER_ROWS]);
  return gates;
}

export function rowsThrough(gates: readonly Gate[]): number[] {
  return ROWS.filter((row) => gates.every(([, open]) => open.includes(row)));
}
