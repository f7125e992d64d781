// A log has no request to put to a patched engine, so a misreading is known there by the sign that it leaves.
import type { RuleId } from '../../engine/rule-id.js';
import type { Span } from '../chapters/clock/spans.js';
import type { Reading } from '../chapters/roster/invariants.js';
import type { Exhibit } from '../judge/exhibit.js';
import type { Finding } from '../judge/inspection.js';
import type { Life } from '../judge/play/lives.js';
import type { Play } from '../judge/play/play.js';
import type { Entry } from '../judge/play/setting.js';
import type { Distribution } from '../results/schema.js';

/** A finding, and what stands around it. */
export interface Clue {
  finding: Finding;
  play: Play;
  /** The event on its line, and the zombie that this is about. */
  entry?: Entry;
  life?: Life;
  /** Its wave's time on the clock. */
  span?: Span;
  level?: Reading & { exhibit: Exhibit };
}

export interface SignInFindings {
  misreading: string;
  /** The rules that the misreading's findings are charged to. */
  rules: readonly RuleId[];
  /** Whether the misreading would give this very finding. Undefined if it could, but so could much else. */
  fits: (clue: Clue) => boolean | undefined;
  /** How many findings must fit, where one could do so by chance. */
  fewest: number;
}

export interface SignInShares {
  misreading: string;
  /** The name of the distribution that it fails. */
  distribution: string;
  fits: (bins: Distribution['bins']) => boolean;
}

export type Sign = SignInFindings | SignInShares;

export function sign(misreading: string, rules: readonly RuleId[], fits: SignInFindings['fits'], fewest = 1): Sign {
  return { misreading, rules, fits, fewest };
}

/** The sign of a misreading that gives these bins these shares, to within chance. */
export function shares(misreading: string, distribution: string, wanted: Record<string, number>): Sign {
  const fits: SignInShares['fits'] = (bins) =>
    Object.entries(wanted).every(([label, share]) => {
      const { observed = NaN, trials = 0 } = bins.find((bin) => bin.label === label) ?? {};
      return Math.abs(observed - share) <= 0.02 + 4 * Math.sqrt((share * (1 - share)) / trials);
    });
  return { misreading, distribution, fits };
}
