import { answerOf, whyUnsupported, type Answer } from '../../protocol/ask.js';
import type { OperationName } from '../../protocol/operations.js';
import { replyTo } from '../../protocol/reference.js';
import type { Reply, Subject } from '../../protocol/subject.js';
import { OTHER_WORLD } from '../../protocol/worlds.js';
import { judgeAnswer, type Judgement } from '../judge/judge.js';
import type { JudgeOptions, Trace } from '../judge/trace.js';

/** One generated request, with the oracle's output and the subject's reply. */
export interface FuzzCase extends Trace {
  reply: Reply;
  /** Why it was not sent, if it was not. */
  unsent?: string;
}

/** Undefined if the oracle refuses the input, or it is of a world that the subject lacks. It is then never sent. */
export function startCase(subject: Subject, op: OperationName, input: object): Promise<FuzzCase> | undefined {
  const own = replyTo(op, input);
  if ('error' in own) {
    if (own.error.code === 'internal') throw new Error(`${op} ${JSON.stringify(input)}: ${own.error.message}`);
    return undefined;
  }
  const trace = { op, input, expected: own.output };
  const unsent = whyUnsupported(subject.hello, op, input, { anyGenerator: true });
  if (unsent === OTHER_WORLD) return undefined;
  if (unsent) return Promise.resolve({ ...trace, unsent, reply: { error: { code: 'unsupported', message: unsent } } });
  return subject.call(op, input).then((reply) => ({ ...trace, reply }));
}

export function answerIn({ op, reply, unsent }: FuzzCase): Answer {
  return unsent ? { kind: 'unsupported', reason: unsent } : answerOf(op, reply);
}

export function judgeCase(fuzzCase: FuzzCase, options: JudgeOptions): Judgement {
  const { op, input } = fuzzCase;
  const { output: expected } = answerOf(op, { output: fuzzCase.expected }) as { output: unknown };
  return judgeAnswer({ op, input, expected }, answerIn(fuzzCase), options);
}

/** Disagreements of one kind are taken for one mistake. */
export function kindOf(op: string, { verdict, rule, waivedBy = [] }: Judgement): string {
  if (verdict === 'waived') return `${op} waived ${waivedBy.toSorted().join()}`;
  return verdict === 'errored' ? `${op} errored` : `${op} ${verdict} ${rule}`;
}

export function wentWrong({ verdict }: Judgement): boolean {
  return !['passed', 'unsupported', 'waived'].includes(verdict);
}
