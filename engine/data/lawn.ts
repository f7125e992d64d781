export const ROWS: readonly number[] = [0, 1, 2, 3, 4];
export const COLUMN_COUNT = 9;

export const LEFT = 200;
const TOP = 160;
export const COLUMN_WIDTH = 64;
const ROW_HEIGHT = 76;

export const MIDDLE_ROW = 2;
/** The centres of the first and the last column. */
export const FIRST_COLUMN_X = 232;
export const LAST_COLUMN_X = 744;
/** The Y of a zombie in row 0. */
const FIRST_ROW_Y = 222;

/** SPAWN-02 */
export function yOfRow(row: number): number {
  return FIRST_ROW_Y + ROW_HEIGHT * row;
}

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
