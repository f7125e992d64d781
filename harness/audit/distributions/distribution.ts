import type { WorldName } from '../../../engine/data/catalog.js';
import type { Range } from '../../../engine/random/draws.js';
import type { Grade } from '../../../protocol/grades.js';
import type { Exhibit } from '../../forced/inspection.js';
import type { Reading } from '../../forced/level.js';
import type { ShownDesign } from './designer-values.js';

/**
 * Records one trial in a bin, with the chance that the rules give it. A bin's trials must be independent, and neither
 * their number nor their chances may depend on how they fall. Different bins may depend on one another.
 */
export type Trial = (bin: string, happened: boolean, chance: number | Range) => void;

/** One question of the form "would the game do it this often?". */
export interface Distribution<Sample> {
  /** Permanent. */
  name: string;
  rule: string;
  grade: Grade;
  title: string;
  /** The chapters whose findings would make its expectations wrong. */
  restsOn: readonly string[];
  /** The rule of an earlier distribution, whose fault would show in this one too. */
  follows?: string;
  /** Returns a reason if the sample hides what is needed. */
  observe(sample: Sample, trial: Trial): string | void;
}

/** A level without findings. */
export interface LevelSample extends Exhibit, Reading {
  world: WorldName;
  level: number;
  design: ShownDesign | undefined;
}

/** The first of those that score highest. */
export function topBy<T>(items: readonly T[], score: (item: T) => number): T {
  return items.reduce((top, item) => (score(item) > score(top) ? item : top));
}
