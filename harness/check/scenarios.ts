import type { Envelope } from '@cucumber/messages';
import type { Grade } from '../../language/grades.js';
import { InputErrors } from '../../protocol/input-error.js';
import { replyTo } from '../../protocol/reference.js';
import { asRun } from '../../protocol/runs-on.js';
import type { Ending, Exchange, ScenarioHost } from '../../protocol/scenario-host.js';
import type { Subject } from '../../protocol/subject.js';
import { play } from '../../steps/play.js';
import type { CaseResult } from '../results/schema.js';
import type { Scenario } from '../rules/registry.js';

export interface ScenarioRun {
  result: CaseResult;
  exchanges: Exchange[];
  triesDisagree?: boolean;
}

export interface ScenarioOptions {
  require: Grade;
  /** Only Cucumber can write its messages, so with this the scenarios run under it. */
  onMessage?: (message: Envelope) => void;
  onCase?: () => void;
}

const MOST_FAULTS_SHOWN = 10;

/** One run for each scenario, in the order given. */
export async function runScenarios(
  subject: Subject,
  scenarios: readonly Scenario[],
  { require, onMessage, onCase }: ScenarioOptions,
): Promise<ScenarioRun[]> {
  const ended = new Map<string, Ending>();
  const faults: string[] = [];
  const host: ScenarioHost = {
    subject,
    require,
    finished(run) {
      ended.set(`${run.uri}:${run.line}`, run);
      onCase?.();
    },
    broken: ({ uri, line, fault }) => faults.push(`${uri}:${line}: ${fault}`),
  };
  if (onMessage) await (await import('./cucumber.js')).runUnderCucumber(scenarios, host, onMessage);
  else for (const scenario of scenarios) await play(scenario, host);
  if (faults.length > 0)
    throw new InputErrors('no verdict, as a scenario could not be judged', faults.slice(0, MOST_FAULTS_SHOWN));

  return scenarios.map(({ id, rule, grade, title, file, line, own }) => {
    const run = ended.get(`${file}:${line}`);
    if (!run) throw new Error(`Cucumber did not run ${file}:${line}`);
    const { outcome } = run;
    const exchanges = run.exchanges.map((exchange) => ({ ...exchange, input: asRun(subject.hello, exchange.input) }));
    const last = exchanges.at(-1);
    const result: CaseResult = {
      id,
      kind: 'scenario',
      rule,
      grade,
      title,
      operation: last?.op,
      file,
      line,
      ...outcome,
    };
    const wentWrong = 'expected' in outcome || (outcome.verdict === 'errored' && !outcome.notRun);
    // The oracle knows nothing of a team's own rules.
    if (wentWrong && last) result.exchange = own ? { ...besideOracle(last)!, expected: undefined } : besideOracle(last);
    return { result, exchanges, triesDisagree: run.triesDisagree };
  });
}

/** The verdict is already in. The oracle's output is only for the reader to compare. */
export function besideOracle({ op, input, answer }: Exchange): CaseResult['exchange'] {
  const reply = replyTo(op, input);
  return {
    op,
    input,
    expected: 'output' in reply ? reply.output : undefined,
    actual: answer.kind === 'output' ? answer.output : undefined,
  };
}
