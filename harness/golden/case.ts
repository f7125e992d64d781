import { answerOf } from '../../protocol/ask.js';
import { OPERATION_NAMES } from '../../protocol/compiled.js';
import { GRADES, type Grade } from '../../language/grades.js';
import { InputError } from '../../protocol/input-error.js';
import type { OperationName } from '../../protocol/operations.js';
import { replyTo } from '../../protocol/reference.js';
import { scopeOfTrace, type Trace } from '../judge/trace.js';

export const GOLDEN_VERSION = 1;

const PROVENANCES = ['native', 'reference', 'other'] as const;

/** One line of a trace file. */
export interface GoldenCase extends Trace {
  version: typeof GOLDEN_VERSION;
  id: string;
  rules: string[];
  grade: Grade;
  provenance: (typeof PROVENANCES)[number];
  note?: string;
}

/** A case, and where it was read. */
export interface FiledCase extends GoldenCase {
  file: string;
  line: number;
}

/** What a line must state. The rest has a default, or follows from these. */
export type StatedCase = Pick<GoldenCase, 'id' | 'op' | 'input'> & Partial<GoldenCase>;

export const GOLDEN_CASE_SCHEMA = {
  $schema: 'http://json-schema.org/draft-07/schema#',
  title: 'One line of a pvz2-oracle trace file',
  type: 'object',
  required: ['id', 'op', 'input', 'expected'],
  additionalProperties: false,
  properties: {
    version: { const: GOLDEN_VERSION },
    id: { type: 'string', pattern: '^[^\\s#+,]{1,200}$', description: 'Permanent, and different for each case.' },
    op: { enum: OPERATION_NAMES },
    rules: { type: 'array', items: { type: 'string' }, description: 'The rules that an agreeing answer bears out.' },
    grade: { enum: GRADES, description: 'That of its weakest field. Each difference is graded by its own field.' },
    provenance: {
      enum: PROVENANCES,
      description: 'Who gave `expected`: the game itself, the reference engine, or (the default) some other program.',
    },
    note: { type: 'string', description: 'For the reader.' },
    partial: {
      type: 'boolean',
      description: 'The recording has gaps: its lists may end early, and its events may be only some of them.',
    },
    input: { type: 'object', description: "As the operation's schema has it." },
    expected: { type: 'object', description: "The operation's output. A field that is left out is not compared." },
  },
};

/** A case with the rules and the grade that its fields give it, whatever it stated. */
export function completed(stated: StatedCase & Trace): GoldenCase {
  const { id, op, provenance = 'other', note, partial, input, expected } = stated;
  const { rules, grade } = scopeOfTrace(stated, { require: 'assumed', native: provenance === 'native' });
  return { version: GOLDEN_VERSION, id, op, rules, grade, provenance, note, partial, input, expected };
}

/** The reference engine's answer as a case. Input that it refuses throws an `InputError`. */
export function referenceCase(id: string, op: OperationName, input: object, note?: string): GoldenCase {
  return completed({ id, op, provenance: 'reference', note, input, expected: referenceOutput(op, input) });
}

export function referenceOutput(op: OperationName, input: object): unknown {
  const answer = answerOf(op, replyTo(op, input));
  if (answer.kind === 'output') return answer.output;
  if (answer.kind === 'refused') throw new InputError(`the oracle refuses its input: ${answer.error.message}`);
  throw new Error(`the oracle cannot answer ${op}: ${JSON.stringify(answer)}`);
}

export function goldenText(cases: readonly GoldenCase[]): string {
  return cases.map((one) => `${JSON.stringify({ ...one, file: undefined, line: undefined })}\n`).join('');
}
