import { InputError } from './input-error.js';
import type { Draw, Input, OperationName, Output } from './operations.js';
import { replyTo } from './reference.js';

/** The reference engine's output. Input that it refuses throws an `InputError`. `log` receives every draw. */
export function call<Op extends OperationName>(op: Op, input: Input<Op>, log?: Draw[]): Output<Op> {
  const reply = replyTo(op, input, undefined, log);
  if ('output' in reply) return reply.output as Output<Op>;
  const Failure = reply.error.code === 'internal' ? Error : InputError;
  throw new Failure(reply.error.message, { cause: reply.error });
}
