/** Rounds to float32, as `F(x)` does in the rules. */
export const F = Math.fround;

/** `x·y + z` of three float32 values, rounded once, like C's `fmaf`. */
export function fma(x: number, y: number, z: number): number {
  const product = x * y; // exact: 48 bits fit in a double
  const sum = product + z;
  const rounded = F(sum);

  // Rounding twice errs only when the double sum lands exactly between two floats. What that sum lost breaks the tie.
  const neighbour = 2 * sum - rounded;
  if (!Number.isFinite(rounded) || F(neighbour) !== neighbour) return rounded;
  const keptOfZ = sum - product;
  const lost = product - (sum - keptOfZ) + (z - keptOfZ);
  return lost * (neighbour - rounded) > 0 ? neighbour : rounded;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}
