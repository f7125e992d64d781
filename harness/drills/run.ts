import pMap from 'p-map';
import seedrandom from 'seedrandom';
import type { StreamSource } from '../../engine/random/stream.js';
import { ask, type Answer } from '../../protocol/ask.js';
import { schemaOf } from '../../protocol/compiled.js';
import { asRun } from '../../protocol/runs-on.js';
import type { OperationName } from '../../protocol/operations.js';
import type { Exchange } from '../../protocol/scenario-host.js';
import type { Hello, Subject } from '../../protocol/subject.js';
import { FALSE_ACCUSATION_BOUND, surveyCases, surveyOf } from '../audit/survey.js';
import { inspectReply } from '../chapters/battle/invariants.js';
import { DRILLS } from '../chapters/drills.js';
import { besideOracle } from '../check/scenarios.js';
import type { GoldenOptions } from '../golden/run.js';
import type { Finding, Inspection } from '../judge/inspection.js';
import { placeOf } from '../judge/divergence.js';
import { excusesOf } from '../judge/excuses.js';
import type { Play } from '../judge/play/play.js';
import type { CaseResult } from '../results/schema.js';
import { aspectOfRule } from '../chapters/index.js';
import { gradeOf } from '../rules/registry.js';
import type { Drill } from './drill.js';

/** The levels' distributions have the other half of the bound. */
const SIGNIFICANCE = FALSE_ACCUSATION_BOUND / 2 / DRILLS.flatMap(({ distributions }) => distributions).length;
/** A drill asks whether a range is reached at all. How often exactly is for an audit. */
const WIDEST_BLIND_SPOT = 0.55;
const OPEN_DRILLS = 8;

/** A subject that takes no seed gets a tape of random values, longer than any order of draws could use. */
function withStreams(
  op: OperationName,
  exercise: object,
  { accepts }: Hello,
  random: seedrandom.PRNG,
  moreDraws: number,
): object {
  const names = (schemaOf(op).properties.input as { properties: { streams?: { required: string[] } } }).properties
    .streams?.required;
  const raw = (name: string): number => random.int32() >>> (name === 'library' ? 0 : 1);
  const sourceOf = (name: string): StreamSource =>
    accepts.includes('seed') || !accepts.includes('tape')
      ? { seed: raw(name) }
      : {
          tape: Array.from({ length: moreDraws + JSON.stringify(exercise).length / 2 }, () => raw(name)),
          repeat: true,
        };
  return names ? { ...exercise, streams: Object.fromEntries(names.map((name) => [name, sourceOf(name)])) } : exercise;
}

export function requestsOf(
  drill: Pick<Drill, 'id' | 'exercises'> & { op: OperationName },
  hello: Hello,
  moreDraws = 64,
): object[] {
  const random = seedrandom(drill.id);
  return drill.exercises().map((exercise) => asRun(hello, withStreams(drill.op, exercise, hello, random, moreDraws)));
}

type Reviewed = { exchange: Exchange; play: Play; seen: Inspection };
type Verdict = Omit<CaseResult, 'id' | 'kind' | 'rule' | 'grade' | 'title'>;

export function failureOf(finding: Finding, exchange: Exchange): Verdict {
  const shown = besideOracle(exchange)!;
  const { expected, actual } = finding;
  return { verdict: 'failed', expected, actual, exchange: shown, divergence: placeOf(finding) };
}

/** An answer that is no output is the whole drill's verdict. */
export function missingOutput(exchange: Exchange, answer: Exclude<Answer, { kind: 'output' }>): Verdict {
  if (answer.kind === 'unsupported') return { verdict: 'unsupported', message: answer.reason };
  if (answer.kind === 'errored')
    return { verdict: 'errored', message: answer.message, ...(answer.stderr && { stderr: answer.stderr }) };
  // That the request was too much for it breaks no rule of the game.
  const message = `${exchange.op} refused the request with ${answer.error.code}: ${answer.error.message}`;
  return answer.error.code === 'limit-exceeded' ? { verdict: 'unsupported', message } : { verdict: 'errored', message };
}

/** A subject that pays no heed to its seeds plays one battle over and over, which is still only one sample. */
function distinct(reviewed: readonly Reviewed[]): Play[] {
  const keyOf = ({ exchange: { op, answer } }: Reviewed, place: number): string | number =>
    op === 'battle.run' ? JSON.stringify(answer) : place;
  return [...new Map(reviewed.map((one, place) => [keyOf(one, place), one.play])).values()];
}

function judgeDrill(
  drill: Drill,
  exchanges: readonly Exchange[],
  { require, ignore = [], waivers = [] }: GoldenOptions,
): CaseResult[] {
  const { id, rule, title, op, distributions } = drill;
  const base = { id, kind: 'forced', rule, grade: 'documented', title, operation: op } as const;
  const reviewed = exchanges.flatMap((exchange): Reviewed[] =>
    exchange.answer.kind === 'output'
      ? [{ exchange, ...inspectReply(op, exchange.input, exchange.answer.output) }]
      : [],
  );
  const failures = new Map<Finding['rule'], CaseResult>();
  for (const { exchange, seen } of reviewed) {
    for (const finding of seen.certain) {
      if (failures.get(finding.rule)?.verdict === 'failed' || ignore.includes(finding.aspect)) continue;
      const own = finding.rule === rule ? base : { ...base, id: `${id}+${finding.rule}`, rule: finding.rule };
      const waivedBy = excusesOf(waivers, finding);
      failures.set(finding.rule, {
        ...own,
        ...(waivedBy.length > 0 ? { verdict: 'waived', waivedBy } : failureOf(finding, exchange)),
      });
    }
  }
  const isMasked = (id: Finding['rule']): boolean => ignore.includes(aspectOfRule(id));
  const borneOut = new Set(
    reviewed
      .flatMap(({ seen }) => [...seen.checked])
      .filter((each) => !failures.has(each) && !isMasked(each) && gradeOf(each) === 'documented'),
  );
  const unanswered = exchanges.find(({ answer }) => answer.kind !== 'output');
  const own: Verdict =
    unanswered && unanswered.answer.kind !== 'output'
      ? missingOutput(unanswered, unanswered.answer)
      : borneOut.has(rule)
        ? { verdict: 'passed', rules: [...new Set([rule, ...borneOut])] }
        : {
            verdict: 'unsupported',
            message: isMasked(rule) ? '--ignore masks it' : 'the events that were reported do not show it',
          };

  const broken = reviewed.flatMap(({ seen }) => seen.certain.map((finding) => finding.rule));
  const survey = surveyOf(
    distributions.filter((each) => !isMasked(each.rule)),
    unanswered || distributions.length === 0 ? [] : distinct(reviewed),
  );
  const terms = { prefix: `${id}+`, significance: SIGNIFICANCE, widestBlindSpot: WIDEST_BLIND_SPOT };
  const often = surveyCases(survey, broken, require, terms).map((result) => ({ ...result, operation: op }));
  // A rule that only says how often is borne out by its distribution.
  const isSettled =
    failures.has(rule) || (!unanswered && !borneOut.has(rule) && often.some((result) => result.rule === rule));
  return [...(isSettled ? [] : [{ ...base, ...own }]), ...failures.values(), ...often];
}

export async function runDrills(
  subject: Subject,
  drills: readonly Drill[],
  options: GoldenOptions,
): Promise<CaseResult[]> {
  async function run(drill: Drill): Promise<CaseResult[]> {
    const { op } = drill;
    const exchanges = await pMap(requestsOf(drill, subject.hello), async (input) => ({
      op,
      input,
      answer: await ask(subject, op, input as never, { anyGenerator: true }),
    }));
    options.onCase?.();
    return judgeDrill(drill, exchanges, options);
  }
  return (await pMap(drills, run, { concurrency: OPEN_DRILLS })).flat();
}
