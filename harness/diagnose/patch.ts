import type { RuleId } from '../../engine/rule-id.js';

/** A change to the engine's source. `find` must stand in `file` exactly once; white space and trailing commas aside. */
export interface Patch {
  /** Relative to `engine/`. */
  file: string;
  find: string;
  put: string;
}

/** A plausible wrong reading of a rule. */
export interface Misreading {
  name: string;
  rule: RuleId;
  /** Finishes "Your answers match a known misreading: …", without the full stop. */
  mistake: string;
  /** A sentence on what to do instead. */
  cure: string;
  /** It breaks what a level must hold whatever the draws, so `level.generate` alone gives it away. */
  breaksLevels?: true;
  /** It shows only under our reading of a weaker rule, and so fails only when this grade is required. */
  showsAt?: 'inferred' | 'assumed';
  patches: Patch[];
}

/** An engine that differs from ours only in one inferred or assumed rule, and so could be the one that is right. */
export interface Alternative {
  name: string;
  rule: RuleId;
  /** A sentence on what it does otherwise. */
  difference: string;
  patches: Patch[];
}

export function patch(file: string, find: string, put: string): Patch {
  return { file, find, put };
}
