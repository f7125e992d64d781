export const ROWS: readonly number[] = [0, 1, 2, 3, 4];
export const COLUMN_COUNT = 9;

const LEFT = 200;
const TOP = 160;
const COLUMN_WIDTH = 64;
const ROW_HEIGHT = 76;

/** DATA-06 */
export function columnCentre(column: number): number {
  return LEFT + COLUMN_WIDTH / 2 + COLUMN_WIDTH * column;
}

/** Off the lawn, the result is outside 0..8. DATA-06 */
export function columnAt(x: number): number {
  return Math.floor((x - LEFT) / COLUMN_WIDTH);
}

/** Off the lawn, the result is outside 0..4. DATA-06 */
export function rowAt(y: number): number {
  return Math.floor((y - TOP) / ROW_HEIGHT);
}
