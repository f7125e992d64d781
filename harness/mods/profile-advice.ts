import { group } from 'd3-array';
import type { Overrides } from '../../engine/data/game.js';
import { PROFILE_NAMES, profileOverrides, type ProfileName } from '../../engine/data/settings.js';
import type { OperationName } from '../../protocol/operations.js';
import { asRun, beyond } from '../../protocol/runs-on.js';
import { judgeAnswer } from '../judge/judge.js';
import type { Run } from '../results/results.js';
import type { CaseResult } from '../results/schema.js';
import { oracleTrace } from './traces.js';

const MOST_TRIED_OF_A_RULE = 6;

export function otherProfiles(current: ProfileName = 'bundled'): ProfileName[] {
  return PROFILE_NAMES.filter((profile) => profile !== current);
}

export function tryProfile(profile: ProfileName, rules: readonly string[]): string | undefined {
  if (rules.length === 0) return undefined;
  const others = rules.length > 1 ? `, and of ${rules.length - 1} more` : '';
  return `Try \`--profile ${profile}\`. On its settings the failures of the rule ${rules[0]}${others && `${others},`} would vanish.`;
}

/** Names the bundled profile, if there is one, under which some rule's wrong answers would be right. */
export function profileAdvice(run: Run): string | undefined {
  if (run.command === 'diff') return undefined;
  const failures = run.cases.filter(
    ({ verdict, baselined, exchange }) => verdict === 'failed' && !baselined && exchange?.actual,
  );
  const byRule = [...group(failures, ({ rule }) => rule)];
  return otherProfiles(run.subject.profile)
    .map((profile) => {
      const cured = byRule.filter(([, cases]) => areCuredBy(profile, spreadOver(cases), run));
      return tryProfile(
        profile,
        cured.map(([rule]) => rule),
      );
    })
    .find(Boolean);
}

function spreadOver(cases: readonly CaseResult[]): CaseResult[] {
  const step = Math.ceil(cases.length / MOST_TRIED_OF_A_RULE);
  return cases.filter((_, index) => index % step === 0);
}

/** One answer must come right altogether, and the others may go on to fail only by some other rule. */
function areCuredBy(profile: ProfileName, cases: readonly CaseResult[], run: Run): boolean {
  const { subject, require, waivers } = run;
  const ownGenerator = subject.generator === 'own' || run.command === 'audit';
  const before: Overrides = { settings: profileOverrides(subject.profile ?? 'bundled') };
  const runsOn: Overrides = { settings: profileOverrides(profile) };
  let isOneRight = false;
  for (const { exchange } of cases) {
    const { op, input, actual } = exchange as { op: OperationName; input: object; actual: unknown };
    const blameOn = (request: object): string | undefined => {
      const trace = oracleTrace(op, request);
      const judged =
        trace && judgeAnswer(trace, { kind: 'output', output: actual }, { require, ownGenerator, waivers });
      return !judged ? op : judged.verdict === 'failed' ? judged.rule : undefined;
    };
    const [now, then] = [blameOn(input), blameOn(asRun({ runsOn }, beyond(before, input)))];
    if (now === then) return false;
    isOneRight ||= then === undefined;
  }
  return isOneRight;
}
