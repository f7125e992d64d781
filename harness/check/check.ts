import type { Envelope } from '@cucumber/messages';
import { OWN_PREFIX } from '../../language/grades.js';
import { InputError } from '../../protocol/input-error.js';
import type { Subject } from '../../protocol/subject.js';
import { unknownText } from '../../protocol/suggest.js';
import { DRILLS } from '../chapters/drills.js';
import { sharedInterpolationFault } from '../chapters/interpolation/shared-fault.js';
import { POLLS } from '../chapters/polls.js';
import type { Drill } from '../drills/drill.js';
import { runDrills } from '../drills/run.js';
import { bundledCases } from '../golden/bundled.js';
import type { FiledCase } from '../golden/case.js';
import { runGolden, type GoldenOptions } from '../golden/run.js';
import type { Evidence } from '../diagnose/diagnose.js';
import { runModdedScenarios } from '../mods/scenarios.js';
import type { Poll } from '../polls/poll.js';
import { runPolls } from '../polls/run.js';
import { namesCase, parentOf } from '../results/case-ids.js';
import type { CaseResult } from '../results/schema.js';
import { readRules, type Scenario } from '../rules/registry.js';
import { invariantCases } from './invariant-cases.js';
import { selectDrills, selectPolls, selectScenarios, selectTraces, type Selection } from './selection.js';

/** What a check will run. It is settled before any adapter starts. */
export interface Suite {
  scenarios: Scenario[];
  traces: FiledCase[];
  drills: Drill[];
  polls: Poll[];
  size: number;
  /** Whether an ID names a case that exists and that this run leaves out. */
  wasLeftOut: (id: string) => boolean;
  /** It is the user's own traces. */
  isOwn: boolean;
}

export interface CheckOptions extends GoldenOptions {
  onMessage?: (message: Envelope) => void;
}

/** `golden` is false for the features alone, or the paths of someone's own traces, which run in place of the rest. */
export async function suiteOf(selection: Selection, golden: boolean | readonly string[] = true): Promise<Suite> {
  const bundled = bundledCases();
  const own = typeof golden === 'boolean' ? undefined : (await import('../golden/read.js')).readCases(golden);
  const { ownRules = [] } = selection;
  const rules = [...readRules(), ...ownRules];
  const everyId = [...rules.flatMap((rule) => rule.scenarios), ...bundled, ...DRILLS, ...POLLS, ...(own ?? [])].map(
    ({ id }) => id,
  );
  const unknown = selection.cases?.find((wanted) => !everyId.some((id) => namesCase(wanted, id)));
  if (unknown !== undefined) throw new InputError(unknownText('case', unknown, everyId));

  const scenarios = await selectScenarios(own ? ownRules : rules, selection);
  const traces = selectTraces(own ?? (golden ? bundled : []), selection);
  const drills = golden === true ? selectDrills(DRILLS, selection) : [];
  const polls = golden === true ? selectPolls(POLLS, selection) : [];
  const chosen = [...scenarios, ...traces, ...drills, ...polls].map(({ id }) => id);
  if (chosen.length === 0) throw new InputError('no case matches all of these filters');
  const leftOut = new Set(everyId);
  for (const id of chosen) leftOut.delete(id);
  const wasLeftOut = (id: string): boolean =>
    leftOut.has(parentOf(id)) || (ownRules.length === 0 && id.startsWith(OWN_PREFIX));
  return { scenarios, traces, drills, polls, size: chosen.length, wasLeftOut, isOwn: Boolean(own) };
}

export async function runSuite(
  subject: Subject,
  suite: Suite,
  options: CheckOptions,
): Promise<{ cases: CaseResult[]; evidence: Evidence }> {
  const runs = await runModdedScenarios(subject, suite.scenarios, options);
  const traces = await runGolden(subject, suite.traces, options);
  const drills = await runDrills(subject, suite.drills, options);
  const polls = await runPolls(subject, suite.polls, options);
  const cases = [
    ...runs.flatMap((run, index) => [
      run.result,
      ...(suite.scenarios[index]!.own ? [] : invariantCases(run, options.waivers)),
    ]),
    ...traces,
    ...drills,
    ...polls,
  ];
  return {
    cases: [...cases, ...sharedInterpolationFault(subject.hello, cases)],
    evidence: new Map(runs.map(({ result, exchanges }) => [result.id, exchanges])),
  };
}
