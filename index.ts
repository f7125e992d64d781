// The library. Every export is permanent.
import type { Input, OperationName, Output } from './protocol/operations.js';
import { call as callWithLog } from './protocol/oracle.js';

export { refuse, serve, unsupported, type Adapter } from './protocol/adapter.js';
export type { Instruction, Level } from './engine/generation/level.js';
export type { Input, OperationName, Output, StreamSource } from './protocol/operations.js';

/** Runs one operation on the reference engine. Input that it refuses throws an error whose `cause` is `{code, message}`. */
export function call<Op extends OperationName>(op: Op, input: Input<Op>): Output<Op> {
  return callWithLog(op, input);
}
