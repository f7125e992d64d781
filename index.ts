// The library. Every export is permanent.
import type { CheckOptions } from './harness/check/in-process.js';
import type { Results } from './harness/results/schema.js';
import type { Input, OperationName, Output } from './protocol/operations.js';
import { call as callWithLog } from './protocol/oracle.js';

export { refuse, serve, unsupported, type Adapter } from './protocol/adapter.js';
export type { Instruction, Level } from './engine/generation/level.js';
export type { CheckOptions, Results };
export type { Input, OperationName, Output, StreamSource } from './protocol/operations.js';

/** Runs one operation on the reference engine. Input that it refuses throws an error whose `cause` is `{code, message}`. */
export function call<Op extends OperationName>(op: Op, input: Input<Op>): Output<Op> {
  return callWithLog(op, input);
}

/** Runs the command `check` on operations in this process. It resolves whatever the verdict, which is `conclusion`. */
export async function check(options: CheckOptions): Promise<Results> {
  // An adapter that only serves should not wait for the harness to load.
  return (await import('./harness/check/in-process.js')).checkInProcess(options);
}
