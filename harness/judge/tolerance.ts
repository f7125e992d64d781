/** The default tick rate is assumed, so a request that states none allows for one this slow. */
const SLOWEST_TICK_RATE = 10;
const UPDATES_OF_SLACK = 3;

/** How far from this game time a moment may lie through rounding, the tick rate and the order within an update. */
export function slackAt(time: number, tickRate = SLOWEST_TICK_RATE): number {
  return UPDATES_OF_SLACK / tickRate + 1e-4 * Math.abs(time);
}

/** Whether two numbers differ by no more than their rounding. */
export function isNear(a: unknown, b: unknown): boolean {
  if (typeof a !== 'number' || typeof b !== 'number') return false;
  return Number.isFinite(a - b) && Math.abs(a - b) <= 1e-5 * Math.max(Math.abs(a), Math.abs(b));
}
