import { InputError } from './input-error.js';
import type { Draw, Input, OperationName, Output } from './operations.js';
import { placedReplyTo } from './reference.js';
import type { ProtocolError } from './subject.js';

export class RefusedRequest extends InputError {
  constructor(
    cause: ProtocolError,
    /** Where in the request, such as `['script', '3', 'at']`. Empty if no one part is at fault. */
    readonly path: readonly string[] = [],
  ) {
    super(cause.message, { cause });
  }
}

/** The reference engine's output. Input that it refuses throws a `RefusedRequest`. `log` receives every draw. */
export function call<Op extends OperationName>(op: Op, input: Input<Op>, log?: Draw[]): Output<Op> {
  const reply = placedReplyTo(op, input, undefined, log);
  if ('output' in reply) return reply.output as Output<Op>;
  const { error, path } = reply;
  throw error.code === 'internal' ? new Error(error.message, { cause: error }) : new RefusedRequest(error, path);
}
