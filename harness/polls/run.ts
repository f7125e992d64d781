import pMap from 'p-map';
import type { RuleId } from '../../engine/rule-id.js';
import type { Exchange } from '../../protocol/scenario-host.js';
import type { Subject } from '../../protocol/subject.js';
import { POLLS } from '../chapters/polls.js';
import { isMasked, MASKED, missingOutput, verdictOn, type Verdict } from '../check/forced.js';
import type { GoldenOptions } from '../golden/run.js';
import type { Count } from '../judge/statistics/binomial.js';
import type { Distribution } from '../judge/statistics/distribution.js';
import { addSample, surveyOf, type Survey } from '../judge/statistics/survey.js';
import { blockerOf, FALSE_ACCUSATION_BOUND, surveyCases } from '../judge/statistics/verdicts.js';
import type { CaseResult } from '../results/schema.js';
import { disagrees } from '../results/verdicts.js';
import { chapterOf, gradeOf } from '../rules/registry.js';
import type { Poll } from './poll.js';
import { putOnce, questionsFor, type Put } from './questions.js';
import { isRefuted, isSettled, MOST_REQUESTS } from './settling.js';

/** The drills' distributions have the other half of the bound. */
const SIGNIFICANCE = FALSE_ACCUSATION_BOUND / 2 / POLLS.flatMap(({ distributions }) => distributions).length;
/** A distribution that no answer has borne on by now is given up. */
const PATIENCE = 40;
const OPEN_POLLS = 8;

/** How far a poll has come. */
interface Progress {
  survey: Survey<unknown>;
  /** Those that are neither settled, refuted nor blocked. */
  open: Distribution<unknown>[];
  /** The first breach of each rule. */
  breaches: Map<RuleId, CaseResult>;
  asked: number;
  /** Why it broke off, if it did. */
  missing?: Verdict;
}

/** A waived plan blocks nothing, as a level is held to its own. */
function blockers({ breaches }: Pick<Progress, 'breaches'>): RuleId[] {
  return [...breaches].flatMap(([rule, { verdict }]) =>
    verdict === 'waived' && chapterOf(rule) === 'plan' ? [] : rule,
  );
}

function enter(poll: Poll, progress: Progress, exchange: Exchange, options: GoldenOptions): void {
  const { op, input, answer } = exchange;
  if (answer.kind !== 'output') return void (progress.missing ??= missingOutput(exchange, answer));
  const { seen, sample } = poll.read(input as never, answer.output as never);
  for (const finding of seen.certain) {
    const { rule, where } = finding;
    if (progress.breaches.has(rule)) continue;
    const title = `${op}, whatever the draws: ${where}`;
    const about = {
      id: `${poll.id}+${rule}`,
      kind: 'forced',
      rule,
      grade: 'documented',
      title,
      operation: op,
    } as const;
    progress.breaches.set(rule, { ...about, ...verdictOn(finding, exchange, options) });
  }
  const readable = [...progress.survey].filter(([each]) => !blockerOf(each, blockers(progress)));
  if (sample) addSample(new Map(readable), sample);
}

/** It stops as soon as nothing is open, so only a subject that looks wrong gets many requests. */
async function conduct(
  poll: Poll,
  distributions: Distribution<unknown>[],
  subject: Subject,
  put: Put,
  options: GoldenOptions,
): Promise<Progress> {
  const { questions, fewest } = questionsFor(poll, subject.hello);
  const progress: Progress = { survey: surveyOf(distributions), open: distributions, breaches: new Map(), asked: 0 };
  const cleared = new Set<Count>();
  const isOpen = (each: Distribution<unknown>): boolean => {
    const tally = progress.survey.get(each)!;
    const isBlocked = blockerOf(each, blockers(progress));
    return (
      !isBlocked &&
      !isRefuted(tally, SIGNIFICANCE) &&
      !isSettled(tally, { asked: progress.asked, fewest, rarest: poll.rarest }, cleared)
    );
  };
  const isWorthAsking = (each: Distribution<unknown>): boolean =>
    progress.asked < (progress.survey.get(each)!.samples > 0 ? MOST_REQUESTS : PATIENCE);

  while (!progress.missing && progress.open.some(isWorthAsking)) {
    const length = progress.asked === 0 ? fewest : Math.ceil(progress.asked / 5);
    const turns = Array.from({ length }, (_, place) => progress.asked + place);
    const exchanges = await pMap(turns, (turn) =>
      put(poll.op, questions[turn % questions.length]!, Math.floor(turn / questions.length)),
    );
    for (const exchange of exchanges) enter(poll, progress, exchange, options);
    progress.asked += length;
    if (!progress.missing) progress.open = progress.open.filter(isOpen);
  }
  return progress;
}

function casesOf(
  { id, op }: Poll,
  { survey, open, breaches, missing }: Progress,
  options: GoldenOptions,
): CaseResult[] {
  const terms = { prefix: `${id}+`, significance: SIGNIFICANCE };
  const judged = surveyCases(survey, blockers({ breaches }), options.require, terms);
  const often = [...survey.keys()].map((each): CaseResult => {
    const { name, rule, title, follows } = each;
    const about = { id: `${id}+${name}`, kind: 'audit', rule, grade: gradeOf(rule), title, operation: op } as const;
    const result = judged.find((one) => one.id === about.id);
    if (result?.verdict === 'failed' && options.waivers?.some((waiver) => waiver.rule === follows))
      return { ...about, verdict: 'waived', waivedBy: [follows!] };
    if (result && (disagrees(result) || !open.includes(each))) return { ...about, ...result };
    if (missing?.verdict === 'unsupported' || (missing && each === open[0])) return { ...about, ...missing };
    const message = result
      ? 'it could be neither borne out nor refuted; audit takes more samples'
      : 'no answer showed it';
    return { ...about, distribution: result?.distribution, verdict: 'inconclusive', message };
  });
  return [...breaches.values(), ...often];
}

export async function runPolls(
  subject: Subject,
  polls: readonly Poll[],
  options: GoldenOptions,
): Promise<CaseResult[]> {
  const put = putOnce(subject);
  async function run(poll: Poll): Promise<CaseResult[]> {
    // When to stop depends on the answers, which only a sequential test allows.
    const distributions = poll.distributions.map((each) => ({ ...each, sequential: true }));
    const cases = casesOf(poll, await conduct(poll, distributions, subject, put, options), options);
    options.onCase?.();
    return cases.flatMap((result): CaseResult | [] => {
      if (!isMasked(result.rule as RuleId, options) || result.verdict === 'errored') return result;
      const { id, kind, rule, grade, title, operation } = result;
      return kind === 'forced' ? [] : { id, kind, rule, grade, title, operation, ...MASKED };
    });
  }
  return (await pMap(polls, run, { concurrency: OPEN_POLLS })).flat();
}
