// A scenario's figures were worked out for the game as it is. Where a mod outdates them, its requests are judged as traces.
import pMap from 'p-map';
import { NEEDS, needsOf } from '../../protocol/ask.js';
import { isRequired } from '../../language/grades.js';
import type { StreamSource } from '../../protocol/operations.js';
import { referenceSubject } from '../../protocol/reference.js';
import { isModded } from '../../protocol/runs-on.js';
import type { Exchange } from '../../protocol/scenario-host.js';
import type { Hello, Subject } from '../../protocol/subject.js';
import { exchangeWith } from '../check/requests.js';
import { runScenarios, type ScenarioOptions, type ScenarioRun } from '../check/scenarios.js';
import { judgeAnswer, type Judgement } from '../judge/judge.js';
import type { JudgeOptions } from '../judge/trace.js';
import type { CaseResult } from '../results/schema.js';
import { disagrees } from '../results/verdicts.js';
import { gradeOf, type Scenario } from '../rules/registry.js';
import { NO_SUCH_REQUEST } from './scope.js';
import { moddedSubject } from './subject.js';
import { oracleTrace } from './traces.js';

type Options = ScenarioOptions & JudgeOptions;

const OPEN_SCENARIOS = 64;
/** Enough to meet a type that one level in four selects. */
const OTHER_SEEDS = 16;
const WORST_FIRST: CaseResult['verdict'][] = ['errored', 'failed', 'advisory', 'waived', 'unsupported', 'passed'];

/** One run for each scenario, in the order given. */
export async function runModdedScenarios(
  subject: Subject,
  scenarios: readonly Scenario[],
  given: Options,
): Promise<ScenarioRun[]> {
  const { hello } = subject;
  const options = { ...given, ownGenerator: hello.generator === 'own' };
  const ours = scenarios.filter(({ own }) => !own);
  const outdated = isModded(hello) ? await failedByOracle(hello, ours) : [];
  const isOutdated = new Set(outdated.map(({ result }) => result.id));
  const asWritten = await runScenarios(
    subject,
    scenarios.filter(({ id }) => !isOutdated.has(id)),
    options,
  );
  const runs = new Map(asWritten.map((run) => [run.result.id, run]));
  const failed = ours.filter(({ id }) => runs.has(id) && disagrees(runs.get(id)!.result));
  for (const { id } of failed) runs.set(id, underWaivers(runs.get(id)!, options));

  if (isModded(hello) && options.ownGenerator) {
    const seeded = failed.filter(({ id }) =>
      runs.get(id)!.exchanges.some(({ input }) => needsOf(input).includes('seed')),
    );
    outdated.push(...(await failedOnOtherSeeds(hello, seeded)));
  }
  const rejudge = async (run: ScenarioRun): Promise<void> => {
    if (!runs.has(run.result.id)) options.onCase?.();
    runs.set(run.result.id, await askAsTraces(subject, run, options));
  };
  await pMap(outdated, rejudge, { concurrency: OPEN_SCENARIOS });
  return scenarios.map(({ id }) => runs.get(id)!);
}

/** The scenarios that the oracle itself fails on the implementation's data. */
async function failedByOracle(
  { runsOn }: Hello,
  scenarios: readonly Scenario[],
  oracle = referenceSubject(),
): Promise<ScenarioRun[]> {
  const runs = await runScenarios(moddedSubject(oracle, runsOn!, { sendsData: true }), scenarios, {
    require: 'assumed',
  });
  return runs.filter(({ result }) => disagrees(result));
}

/** The oracle may have passed one only because its own draws missed what the mod changes. */
async function failedOnOtherSeeds(hello: Hello, scenarios: readonly Scenario[]): Promise<ScenarioRun[]> {
  const failed = new Map<string, ScenarioRun>();
  for (let turn = 1; turn <= OTHER_SEEDS; turn++) {
    const open = scenarios.filter(({ id }) => !failed.has(id));
    for (const run of await failedByOracle(hello, open, reseededOracle(turn))) failed.set(run.result.id, run);
  }
  return [...failed.values()];
}

function reseededOracle(turn: number): Subject {
  const oracle = referenceSubject();
  const moved = (source: StreamSource): StreamSource =>
    'seed' in source ? { ...source, seed: (source.seed + turn * 1_000_003) >>> 0 } : source;
  return {
    ...oracle,
    call(op, input) {
      const sources = Object.entries((input as { streams: Record<string, StreamSource> }).streams ?? {});
      const streams = Object.fromEntries(sources.map(([name, source]) => [name, moved(source)]));
      return oracle.call(op, { ...(input as object), ...(sources.length > 0 && { streams }) });
    },
  };
}

async function askAsTraces(
  subject: Subject,
  { result, exchanges: asked }: ScenarioRun,
  options: Options,
): Promise<ScenarioRun> {
  const answerable = asked.filter(({ op, input }) => oracleTrace(op, input));
  const exchanges = await pMap(answerable, ({ op, input }) => exchangeWith(subject, op, input));
  const judgements = judgementsOf(exchanges, options);
  const [worst = { verdict: 'unsupported', message: NO_SUCH_REQUEST } as const] = judgements;
  // On another generator only a part of an answer is compared, which may not be the part that the scenario is about.
  const isBesideThePoint =
    worst.verdict === 'passed' &&
    options.ownGenerator &&
    exchanges.some(({ input }) => needsOf(input).includes('seed')) &&
    !judgements.some(({ rules }) => rules?.includes(result.rule));
  const outcome = isBesideThePoint ? ({ verdict: 'unsupported', message: NEEDS.generator } as const) : worst;
  return { result: withOutcome(result, outcome), exchanges };
}

/** The worst comes first. */
function judgementsOf(exchanges: readonly Exchange[], options: JudgeOptions): Judgement[] {
  return exchanges
    .map(({ op, input, answer }) => judgeAnswer(oracleTrace(op, input)!, answer, { ...options, ignore: [] }))
    .sort((a, b) => WORST_FIRST.indexOf(a.verdict) - WORST_FIRST.indexOf(b.verdict));
}

/** A scenario counts for its own rule alone, but a difference counts against the rule that governs it. */
function withOutcome(scenario: CaseResult, outcome: Pick<Judgement, 'verdict'> & Partial<Judgement>): CaseResult {
  const { id, kind, rule, grade, title, operation, file, line } = scenario;
  const blame = disagrees(outcome) ? {} : { rule, grade, rules: undefined };
  return { id, kind, rule, grade, title, operation, file, line, ...outcome, ...blame };
}

/** A failure is outdated too if its answers break a waived rule, and show no difference in the scenario's own. */
function underWaivers(run: ScenarioRun, options: JudgeOptions): ScenarioRun {
  const { result, exchanges } = run;
  // A scenario has the grade of the weakest rule that it depends on, so no weaker rule can have made it fail.
  const causes = options.waivers?.filter(({ rule, holds }) => !holds && isRequired(gradeOf(rule), result.grade));
  if (!causes?.length) return run;
  // The scenario's own steps may see a difference where no field is compared, as on another generator.
  const explained = causes.filter(({ explains }) => explains && exchanges.every(explains)).map(({ rule }) => rule);
  if (explained.length > 0)
    return { result: withOutcome(result, { verdict: 'waived', waivedBy: explained }), exchanges };
  // A changed rule changes all the tries alike.
  if (run.triesDisagree) return run;
  const judgements = judgementsOf(exchanges, { ...options, waivers: causes });
  const waivedBy = [...new Set(judgements.flatMap((judgement) => judgement.waivedBy ?? []))];
  if (waivedBy.length === 0 || judgements.some((one) => disagrees(one) && one.rule === result.rule)) return run;
  const [worst] = judgementsOf(exchanges, options);
  const outcome = worst!.verdict === 'failed' ? worst! : ({ verdict: 'waived' } as const);
  return { result: withOutcome(result, { ...outcome, waivedBy }), exchanges };
}
