import { typeOf, type Catalog } from '../data/catalog.js';
import { ROWS } from '../data/lawn.js';
import { clamp, F, fma } from '../float32.js';
import { upTo } from '../random/draws.js';
import type { Stream } from '../random/stream.js';

/** `a` counts the choices since the row was last chosen, and `b` those since the time before. */
export interface RowRecord {
  row: number;
  a: number;
  b: number;
  timestamp: number;
}

export interface RowOptions {
  world?: string;
  rowCount?: number;
  disabledRows?: number[];
  planks?: readonly number[];
  history?: ({ row: number } & Partial<RowRecord>)[];
}

export interface Rows {
  world: string | undefined;
  rowCount: number;
  disabledRows: readonly number[];
  planks: readonly number[];
  history: RowRecord[];
}

/** What choosing a row needs of a board. */
export interface RowChooser {
  game: { catalog: Catalog };
  streams: { wave: Stream };
  rows: Rows;
  time: number;
}

export const RANDOM_ROW = 5;
export const REPEATED_ROW = 6;
export const LARGEST_FLOAT = 3.4028234663852886e38;
export const ENDLESS_PLANKS = [1, 3];

/** Nothing in ordinary Endless writes a timestamp afterwards. ROW-08, ROW-11 */
export function freshRows(options: RowOptions): Rows {
  const { world, rowCount = ROWS.length, disabledRows = [], planks = ENDLESS_PLANKS, history = [] } = options;
  const records = ROWS.map((row) => {
    const { a = 0, b = 0, timestamp = LARGEST_FLOAT } = history.find((given) => given.row === row) ?? {};
    return { row, a, b, timestamp: F(timestamp) };
  });
  return { world, rowCount, disabledRows, planks, history: records };
}

/** ROW-05, ROW-06, ROW-16 */
function stageAllows({ world, planks }: Rows, type: string, row: number): boolean {
  if (world === 'pirate') {
    if (type === 'cannon') return true;
    if (type === 'seagull' || type === 'swashbuckler') return !planks.includes(row);
    return planks.includes(row);
  }
  if (world === 'future' && type === 'disco_mech') return row !== 0 && row !== 4;
  return true;
}

/** ROW-03, ROW-04 */
function isEligible({ game, rows }: RowChooser, type: string, row: number): boolean {
  const fits = row >= typeOf(game.catalog, type).ExtentY - 1;
  return fits && row < rows.rowCount && !rows.disabledRows.includes(row) && stageAllows(rows, type, row);
}

/** ROW-07 */
export function baseWeights(board: RowChooser, type: string): number[] {
  return board.rows.history.map(({ row, timestamp }) => {
    if (!isEligible(board, type, row)) return 0;
    const d = F(board.time - timestamp);
    if (d > 0 && d < 5) return F(0.01);
    if (d >= 5 && d < 45) return F(d / 45);
    return 1;
  });
}

/** ROW-14 */
function totalOf(weights: readonly number[]): number {
  return weights.reduce((sum, weight) => F(sum + weight), 0);
}

/** ROW-09, ROW-10, ROW-12, ROW-14 */
export function adjustedWeights(history: readonly RowRecord[], base: readonly number[]): number[] {
  const total = totalOf(base);
  return history.map(({ row, a, b }) => {
    // The least positive weight is 0.01, so only a weight of 0 has a share below 1e-6.
    if (base[row] === 0) return 0;
    const p = F(base[row]! / total);
    const e = F(1 / p);
    const x = F(F(a + 1 - e) / e);
    const y = F(F(b + 1 - 2 * e) / (2 * e));
    const factor = fma(fma(x, 2, 1), 0.75, F(fma(y, 2, 1) * 0.25));
    return F(p * clamp(factor, F(0.01), 100));
  });
}

/** QUIRK: rows of weight 0 stay in the scan, so a draw of 0 takes row 0 even if it is ineligible. ROW-13, ROW-14 */
function drawRow(weights: readonly number[], wave: Stream): number {
  const draw = upTo(wave, totalOf(weights), 'ROW-13', 'row');
  const last = weights.length - 1;
  let running = 0;
  for (let row = 0; row < last; row++) {
    running = F(running + weights[row]!);
    if (running >= draw) return row;
  }
  return last;
}

/** ROW-11, ROW-15 */
function recordChoice(history: RowRecord[], base: readonly number[], chosen: number): void {
  for (const record of history) {
    if (base[record.row]! > 0) {
      record.a++;
      record.b++;
    }
  }
  const record = history[chosen]!;
  record.b = record.a;
  record.a = 0;
}

export function pickRow(board: RowChooser, type: string): number {
  const { history } = board.rows;
  const base = baseWeights(board, type);
  const row = drawRow(adjustedWeights(history, base), board.streams.wave);
  recordChoice(history, base, row);
  return row;
}

/** Gives each of one action's instructions its row, in turn. ROW-01, ROW-02, ROSTER-15 */
export function rowAssigner(board: RowChooser): (instruction: { type: string; row?: number }) => number {
  let previous = 0;
  return ({ type, row = RANDOM_ROW }) => {
    if (row === RANDOM_ROW) previous = pickRow(board, type);
    else if (row !== REPEATED_ROW) previous = row;
    return previous;
  };
}
