// What drills and polls make of an answer. Neither expects one, so only the invariants can find it wrong.
import type { RuleId } from '../../engine/rule-id.js';
import type { Answer } from '../../protocol/ask.js';
import type { Exchange } from '../../protocol/scenario-host.js';
import { aspectOfRule } from '../chapters/index.js';
import type { GoldenOptions } from '../golden/run.js';
import { placeOf } from '../judge/divergence.js';
import { excusesOf } from '../judge/excuses.js';
import type { Finding } from '../judge/inspection.js';
import type { CaseResult } from '../results/schema.js';
import { besideOracle } from './scenarios.js';

export type Verdict = Omit<CaseResult, 'id' | 'kind' | 'rule' | 'grade' | 'title'>;

/** An answer that is no output is the verdict of all that asked for it. */
export function missingOutput(exchange: Exchange, answer: Exclude<Answer, { kind: 'output' }>): Verdict {
  if (answer.kind === 'unsupported') return { verdict: 'unsupported', message: answer.reason };
  if (answer.kind === 'errored')
    return { verdict: 'errored', message: answer.message, ...(answer.stderr && { stderr: answer.stderr }) };
  // That the request was too much for it breaks no rule of the game.
  const message = `${exchange.op} refused the request with ${answer.error.code}: ${answer.error.message}`;
  return answer.error.code === 'limit-exceeded' ? { verdict: 'unsupported', message } : { verdict: 'errored', message };
}

export function verdictOn(finding: Finding, exchange: Exchange, { waivers = [] }: GoldenOptions): Verdict {
  const waivedBy = excusesOf(waivers, finding);
  if (waivedBy.length > 0) return { verdict: 'waived', waivedBy };
  const { expected, actual } = finding;
  return { verdict: 'failed', expected, actual, exchange: besideOracle(exchange), divergence: placeOf(finding) };
}

export const MASKED = { verdict: 'unsupported', message: '--ignore masks it' } as const;

export function isMasked(rule: RuleId, { ignore = [] }: GoldenOptions): boolean {
  return ignore.includes(aspectOfRule(rule));
}
