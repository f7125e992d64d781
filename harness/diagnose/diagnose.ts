import { isDeepStrictEqual } from 'node:util';
import { answerOf, type Answer } from '../../protocol/ask.js';
import type { OperationName } from '../../protocol/operations.js';
import { replyTo, type Engine } from '../../protocol/reference.js';
import type { Exchange } from '../../protocol/scenario-host.js';
import type { CaseResult, Results, RuleResult } from '../results/schema.js';
import { disagrees } from '../results/verdicts.js';
import { ALTERNATIVES, MISREADINGS } from './catalog.js';
import { engineNamed } from './engines.js';
import type { Misreading } from './patch.js';

/** What each scenario asked and was told, by case ID. Other cases carry their one exchange. */
export type Evidence = ReadonlyMap<string, readonly Exchange[]>;

export interface Suspect {
  misreading: Misreading;
  /** The rules whose wrong answers it gives, its own among them unless a log has charged them to another. */
  explains: string[];
}

/** A rule's wrong answers are tried up to this many, as one mistake can spoil every level of a long fuzz. */
const MOST_ANSWERS_TRIED = 40;

/** Names the misreadings that give the subject's wrong answers, and lists them before the failures that follow from them. */
export function diagnose(results: Results, evidence: Evidence = new Map()): Results {
  const wrong = wrongAnswersByRule(results.cases, evidence);
  const asked = [...evidence.values()].flat();
  const suspects = MISREADINGS.filter(({ rule }) => wrong.has(rule)).flatMap((misreading) =>
    examine(misreading, wrong, asked),
  );

  return withDiagnoses(results, unambiguous(suspects), 'Your answers match');
}

/** Names each suspect under its rule. `opening` begins the sentence. */
export function withDiagnoses(results: Results, suspects: readonly Suspect[], opening: string): Results {
  const found = new Map<string, Pick<RuleResult, 'diagnosis' | 'followsFrom'>>();
  for (const { misreading, explains } of suspects.toSorted((a, b) => b.explains.length - a.explains.length)) {
    if (found.has(misreading.rule)) continue;
    const sentence = `${opening} a known misreading: ${misreading.mistake}. ${misreading.cure}`;
    found.set(misreading.rule, { diagnosis: { misreading: misreading.name, sentence } });
    for (const rule of explains) if (!found.has(rule)) found.set(rule, { followsFrom: misreading.rule });
  }

  const rank = (id: string): number => (found.get(id)?.diagnosis ? 0 : found.has(id) ? 2 : 1);
  return {
    ...results,
    rules: results.rules.map((rule) => ({ ...rule, ...found.get(rule.id) })),
    fixFirst: results.fixFirst.toSorted((a, b) => rank(a) - rank(b)),
  };
}

/** The engine of a misreading or an alternative of this rule that gives all of these answers. */
export function engineBehind(rule: string, exchanges: readonly Exchange[]): Engine | undefined {
  const answered = exchanges.filter(({ answer }) => answer.kind !== 'unsupported');
  return [...MISREADINGS, ...ALTERNATIVES]
    .filter((known) => known.rule === rule)
    .map(({ name }) => engineNamed(name))
    .find((engine) => answered.every((exchange) => agrees(exchange, engine)));
}

/** Whether an engine (by default the reference) gives this answer. A subject may leave its draw counts out. */
export function agrees({ op, input, answer }: Exchange, engine?: Engine): boolean {
  const own = answerOf(op, replyTo(op, input, engine));
  if (own.kind === 'refused') return answer.kind === 'refused' && answer.error.code === own.error.code;
  if (own.kind !== 'output' || answer.kind !== 'output') return false;
  return isDeepStrictEqual(own.output, answer.output) || isDeepStrictEqual(withoutDraws(own.output), answer.output);
}

function withoutDraws(output: unknown): unknown {
  return JSON.parse(JSON.stringify(output, (name, value: unknown) => (name === 'draws' ? undefined : value)));
}

function exchangesOf({ id, exchange }: CaseResult, evidence: Evidence): readonly Exchange[] {
  if (evidence.has(id) || !exchange) return evidence.get(id) ?? [];
  const answer: Answer =
    exchange.actual === undefined
      ? { kind: 'errored', message: 'no output' }
      : { kind: 'output', output: exchange.actual };
  return [{ op: exchange.op as OperationName, input: exchange.input as object, answer }];
}

/** Scenarios isolate a rule, so where any disagree they alone are its evidence: a whole level may show two mistakes at once. */
function wrongAnswersByRule(cases: readonly CaseResult[], evidence: Evidence): Map<string, Exchange[]> {
  const disagreeing = cases.filter(disagrees);
  const wrong = new Map<string, Exchange[]>();
  for (const rule of new Set(disagreeing.map((result) => result.rule))) {
    const own = disagreeing.filter((result) => result.rule === rule);
    const scenarios = own.filter(({ kind }) => kind === 'scenario');
    const exchanges = (scenarios.length > 0 ? scenarios : own).flatMap((result) => exchangesOf(result, evidence));
    const differing = exchanges.slice(0, MOST_ANSWERS_TRIED).filter((exchange) => !agrees(exchange));
    if (differing.length > 0) wrong.set(rule, shortestFirst(differing));
  }
  return wrong;
}

/** One answer that it does not give disproves a misreading, and a short request is the quickest to try. */
function shortestFirst(exchanges: readonly Exchange[]): Exchange[] {
  const sized = exchanges.map((exchange) => ({ exchange, size: JSON.stringify(exchange.input).length }));
  return sized.sort((a, b) => a.size - b.size).map(({ exchange }) => exchange);
}

/** A misreading stands if it gives all of its rule's wrong answers, and spoils none that the same operations got right. */
function examine(
  misreading: Misreading,
  wrong: ReadonlyMap<string, Exchange[]>,
  asked: readonly Exchange[],
): Suspect[] {
  const engine = engineNamed(misreading.name);
  const givesAll = (exchanges: readonly Exchange[]): boolean => exchanges.every((exchange) => agrees(exchange, engine));
  const own = wrong.get(misreading.rule)!;
  const operations = new Set(own.map(({ op }) => op));
  const spoils = (exchange: Exchange): boolean =>
    operations.has(exchange.op) && !own.includes(exchange) && !agrees(exchange, engine) && agrees(exchange);
  if (!givesAll(own) || asked.some(spoils)) return [];
  return [{ misreading, explains: [...wrong].filter(([, exchanges]) => givesAll(exchanges)).map(([rule]) => rule) }];
}

/** Where two misreadings of one rule fit equally well, naming either would be a guess. */
function unambiguous(suspects: readonly Suspect[]): Suspect[] {
  const rivals = (a: Suspect, b: Suspect): boolean =>
    a !== b && a.misreading.rule === b.misreading.rule && b.explains.length >= a.explains.length;
  return suspects.filter((suspect) => !suspects.some((other) => rivals(suspect, other)));
}
