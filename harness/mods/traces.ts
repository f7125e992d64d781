import { answerOf } from '../../protocol/ask.js';
import type { OperationName } from '../../protocol/operations.js';
import { replyTo } from '../../protocol/reference.js';
import { asRun } from '../../protocol/runs-on.js';
import type { Hello } from '../../protocol/subject.js';
import { completed, type FiledCase } from '../golden/case.js';
import type { Trace } from '../judge/trace.js';
import { isSame } from '../judge/values.js';

/** A request with the oracle's answer, unless the oracle refuses it. */
export function oracleTrace(op: OperationName, input: object): Trace | undefined {
  const answer = answerOf(op, replyTo(op, input));
  return answer.kind === 'output' ? { op, input, expected: answer.output } : undefined;
}

/** The case as it stands if the implementation's data does not affect it, and otherwise the oracle's on that data. */
export function onItsData(hello: Hello, one: FiledCase): FiledCase | undefined {
  const input = asRun(hello, one.input);
  if (input === one.input) return one;
  const trace = oracleTrace(one.op, input);
  if (!trace) return undefined;
  if (isSame(trace.expected, one.expected) || isSame(trace.expected, oracleTrace(one.op, one.input)?.expected))
    return { ...one, input };
  return { ...one, ...completed({ ...trace, id: one.id, note: one.note, provenance: 'reference' }) };
}
