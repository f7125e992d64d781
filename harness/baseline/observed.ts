// A run, in a baseline's terms.
import { createHash } from 'node:crypto';
import { clipped } from '../../language/text.js';
import { isUndeclared } from '../../protocol/ask.js';
import { OPERATION_NAMES } from '../../protocol/compiled.js';
import { OPTIONAL_INPUTS } from '../../protocol/subject.js';
import type { Run } from '../results/results.js';
import type { CaseResult } from '../results/schema.js';
import { LISTED_VERDICTS, type Entry } from './text.js';

const GAME_GENERATOR = 'game-generator';
const LONGEST_GOT = 60;

export interface Observed extends Pick<Run, 'command' | 'subject' | 'cases' | 'evidence' | 'interrupted'> {
  /** Whether an ID names a case that exists and that this run left out. Its entry is neither judged nor dropped. */
  wasLeftOut?: (id: string) => boolean;
  /** The cases are the user's own traces, so no release added them. */
  isOwnSuite?: boolean;
}

/** What an adapter declares, and what it could declare and does not. Files have neither. */
export function declarationsOf({
  operations,
  accepts,
  generator,
}: Run['subject']): Record<'offers' | 'missing', string[]> {
  if (operations.length === 0 && accepts.length === 0 && generator === 'own') return { offers: [], missing: [] };
  const declared = new Set([...operations, ...accepts, ...(generator === 'game' ? [GAME_GENERATOR] : [])]);
  const all = [...OPERATION_NAMES, ...OPTIONAL_INPUTS, GAME_GENERATOR];
  return { offers: all.filter((name) => declared.has(name)), missing: all.filter((name) => !declared.has(name)) };
}

/** A `missing` line stands for it. */
export function needsWhatIsMissing({ verdict, message = '' }: CaseResult): boolean {
  return verdict === 'unsupported' && isUndeclared(message);
}

export function entryOf(result: CaseResult, run: Observed): Entry | undefined {
  const { id, verdict, actual = '' } = result;
  if (verdict !== 'failed') return LISTED_VERDICTS.includes(verdict) ? { id, verdict } : undefined;
  return { id, verdict, fingerprint: fingerprintOf(result, run), got: JSON.stringify(clipped(actual, LONGEST_GOT)) };
}

const digest = (value: unknown, length: number): string =>
  createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, length);

/**
 * Of the requests, and then of the whole answers, as a second mistake can lie behind the first difference. Which sample
 * a finding of an audit is in depends on the answers, so it belongs to the second half.
 */
function fingerprintOf(result: CaseResult, { evidence }: Observed): string {
  const { id, kind, exchange, title, expected, actual, more } = result;
  const asked = evidence?.get(id);
  const [requests, answers] = asked
    ? [asked.map(({ input }) => input), asked.map(({ answer }) => ('error' in answer ? answer.error.code : answer))]
    : exchange && kind !== 'audit'
      ? [exchange.input, exchange.actual ?? actual]
      : [id, [title, expected, actual, more]];
  return `${digest(requests, 4)}-${digest(answers, 8)}`;
}
