// A request with its expected answer, and what of that can be compared.
import type { RuleId } from '../../engine/rule-id.js';
import { NEEDS, needsOf } from '../../protocol/ask.js';
import type { Aspect } from '../../protocol/aspects.js';
import { weakest, type Grade } from '../../language/grades.js';
import type { Draw, OperationName } from '../../protocol/operations.js';
import { replyTo } from '../../protocol/reference.js';
import { tableOf } from '../chapters/index.js';
import type { TriedWaiver } from './excuses.js';
import type { Recording } from './field.js';
import { compare, type Comparison } from './walk.js';

export interface Trace extends Recording {
  op: OperationName;
  input: object;
}

export interface JudgeOptions {
  require: Grade;
  ignore?: readonly Aspect[];
  /** The subject's seeds seed a generator of its own. */
  ownGenerator?: boolean;
  /** The game itself gave `expected`, so every difference is documented. */
  native?: boolean;
  /** Only the two outputs are known, and `input` is a guess that must explain nothing, and that no invariant may use. */
  guessedInput?: boolean;
  waivers?: readonly TriedWaiver[];
}

/** The rules that an agreeing answer bears out, with the weakest grade among its fields. */
export type Scope = { rules: RuleId[]; grade: Grade };

export function comparisons(trace: Trace, output: unknown, options: JudgeOptions): Comparison[] {
  const { op, input, expected } = trace;
  const { ignore = [], native, guessedInput } = options;
  const log: Draw[] = [];
  const reply = guessedInput ? undefined : replyTo(op, input, undefined, log);
  const oracle = reply && 'output' in reply ? reply.output : expected;
  const foreign = isForeign(trace, options);
  return compare(tableOf(op), { input, oracle, log, output }, trace)
    .filter(({ field }) => !ignore.includes(field.aspect) && (field.fixed || !foreign))
    .map((comparison) => (native ? { ...comparison, grade: 'documented', restsOn: [] } : comparison));
}

function isForeign({ input }: Trace, { ownGenerator }: JudgeOptions): boolean {
  return Boolean(ownGenerator) && needsOf(input).includes('seed');
}

export function isJudgedWhole({ ignore = [], ownGenerator }: JudgeOptions): boolean {
  return ignore.length === 0 && !ownGenerator;
}

/** What a trace can show under these options. With no rules, it is not worth asking. */
export function scopeOfTrace(trace: Trace, options: JudgeOptions = { require: 'assumed' }): Scope {
  return scopeOf(comparisons(trace, trace.expected, options));
}

export function scopeOf(compared: readonly Comparison[]): Scope {
  const rules = [...new Set(compared.map(({ rule }) => rule))];
  return { rules, grade: weakest(compared.map(({ grade }) => grade)) };
}

export function whyNothingIsCompared(trace: Trace, options: JudgeOptions): string {
  if (isForeign(trace, options)) return NEEDS.generator;
  return options.ignore?.length ? '--ignore masks all of it' : 'it holds nothing that the answer can be compared with';
}
