// A drill is a set of requests built to tempt one mistake. No answer is expected of it: the invariants judge what comes.
import type { RuleId } from '../../engine/rule-id.js';
import type { PlayedOperation } from '../chapters/battle/probes.js';
import type { Play } from '../judge/play/play.js';
import type { Distribution } from '../judge/statistics/distribution.js';
import type { Exercise } from './exercises.js';

export interface Drill {
  /** Permanent. */
  id: string;
  /** It passes only if an answer bore this rule out. */
  rule: RuleId;
  title: string;
  op: PlayedOperation;
  exercises: () => object[];
  /** How often things must happen over all its answers. */
  distributions: readonly Distribution<Play>[];
}

type DrillMaker<Op extends PlayedOperation> = (
  rule: RuleId,
  name: string,
  title: string,
  exercises: () => Exercise<Op>[],
  ...distributions: Distribution<Play>[]
) => Drill;

/** Makes the drills of one operation. */
export function drillsOf<Op extends PlayedOperation>(op: Op): DrillMaker<Op> {
  return (rule, name, title, exercises, ...distributions) => ({
    id: `drill.${rule}.${name}`,
    rule,
    title,
    op,
    exercises,
    distributions,
  });
}

export const drill = drillsOf('battle.run');
