import type { Range } from '../../../engine/random/draws.js';
import type { RuleId } from '../../../engine/rule-id.js';
import type { ChapterName } from '../../chapters/index.js';
import type { LevelSample } from '../../chapters/level-sample.js';

/**
 * Records one trial in a bin, with the chance that the rules give it. A bin's trials must be independent, and neither
 * their number nor their chances may depend on how they fall, unless the distribution is `sequential`. Different bins may
 * depend on one another. `happened` is undefined where the sample does not tell.
 */
export type Recorder = (bin: string, happened: boolean | undefined, chance: number | Range) => void;

/** One question of the form "would the game do it this often?". */
export interface Distribution<Sample> {
  /** Permanent. */
  name: string;
  rule: RuleId;

  title: string;
  /** The chapters whose findings would make its expectations wrong. */
  restsOn: readonly ChapterName[];
  /** The rule of an earlier distribution, whose fault would show in this one too. */
  follows?: RuleId;
  /** Its trials follow one another, as in a battle, and each has its chance given all before it. */
  sequential?: boolean;
  /** Each trial is of one wave, and holds whatever came before it, so a level that was cut short counts too. */
  isByWave?: boolean;
  observe: Observer<Sample>;
}

/** Returns a reason if the sample hides what is needed. */
export type Observer<Sample = LevelSample> = (sample: Sample, record: Recorder) => string | void;

/** Makes the distributions of one chapter, which all rest on the same chapters. */
export function restingOn<Sample = LevelSample>(
  ...restsOn: ChapterName[]
): (name: string, rule: RuleId, title: string, observe: Observer<Sample>) => Distribution<Sample> {
  return (name, rule, title, observe) => ({ name, rule, title, observe, restsOn });
}

/** The first of those that score highest. */
export function topBy<T>(items: readonly T[], score: (item: T) => number): T {
  return items.reduce((top, item) => (score(item) > score(top) ? item : top));
}
