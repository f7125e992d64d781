/** The default rate of updates is assumed, so a subject may run at any rate from this one up, whatever it is asked. */
export const SLOWEST_TICK_RATE = 10;

/** A timer ends up to one update late, and the order within an update can cost one more. */
const UPDATES = 2;
/** Times are often printed to two places, and float32 loses digits as they grow. */
const ROUNDING = { seconds: 0.01, share: 1e-5 };

/** The longest that one update may take, for a subject that was asked for this rate. */
export function frameOf(tickRate = SLOWEST_TICK_RATE): number {
  return 1 / Math.min(tickRate, SLOWEST_TICK_RATE);
}

/** The one tolerance for time. `links` counts further steps between cause and effect, each worth an update. */
export function slackAt(frame: number, time: number, links = 0): number {
  return (UPDATES + links) * frame + ROUNDING.seconds + (Number.isFinite(time) ? ROUNDING.share * Math.abs(time) : 0);
}

/** Whether two numbers differ by no more than their rounding. */
export function isNear(a: unknown, b: unknown): boolean {
  if (typeof a !== 'number' || typeof b !== 'number') return false;
  return Number.isFinite(a - b) && Math.abs(a - b) <= 1e-5 * Math.max(Math.abs(a), Math.abs(b));
}
