export const CONFIDENCE = 0.95;
/** The standard errors that a margin spans at that confidence. */
const Z = 1.96;
/** A run compares hundreds of figures, so a difference must be this many standard errors to count as a change. */
const CLEAR = 4;

/** A mean, with the least and the most that were seen. */
export interface Spread {
  mean: number;
  margin: number;
  min: number;
  max: number;
}

/** The largest margin that a chance from so many samples can have. */
export function widestMargin(samples: number): number {
  return Math.max(Z / (2 * Math.sqrt(samples)), chanceMargin(0, samples));
}

/** The distance to the far end of Wilson's interval, which stays honest at 0 and at 1. */
export function chanceMargin(chance: number, samples: number): number {
  const pull = Z ** 2 / samples;
  const centre = (chance + pull / 2) / (1 + pull);
  const half = (Z * Math.sqrt((chance * (1 - chance) + pull / 4) / samples)) / (1 + pull);
  return Math.abs(centre - chance) + half;
}

/** Running sums of a quantity. A sample that is never added counts as 0 in the mean. */
export class Sums {
  total = 0;
  #squares = 0;
  #min = Infinity;
  #max = 0;

  add(value: number): void {
    this.total += value;
    this.#squares += value * value;
    if (value < this.#min) this.#min = value;
    if (value > this.#max) this.#max = value;
  }

  spread(samples: number): Spread {
    const mean = this.total / samples;
    const variance = Math.max(0, this.#squares / samples - mean ** 2);
    return { mean, margin: Z * Math.sqrt(variance / samples), min: Math.min(this.#min, this.#max), max: this.#max };
  }
}

export function meansDiffer(a: Pick<Spread, 'mean' | 'margin'>, b: typeof a): boolean {
  return Math.abs(a.mean - b.mean) > (CLEAR / Z) * Math.hypot(a.margin, b.margin);
}

/** Whether the sum of some differences between two samples of the same size is beyond noise. */
export function sharesDiffer(pairs: readonly (readonly [number, number])[], samples: number): boolean {
  let difference = 0;
  let variance = 0;
  for (const [a, b] of pairs) {
    const pooled = (a + b) / 2;
    difference += a - b;
    variance += (2 * pooled * (1 - pooled)) / samples;
  }
  return Math.abs(difference) > CLEAR * Math.sqrt(variance);
}
