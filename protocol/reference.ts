import { OPERATION_NAMES, validatorOf } from './compiled.js';
import * as referenceEngine from './execute.js';
import type { Draw, Input, OperationName } from './operations.js';
import { nameHint } from './named.js';
import { PACKAGE } from './package.js';
import { pathToProblem, problemWith } from './problems.js';
import { OPTIONAL_INPUTS, PROTOCOL_VERSION, type ProtocolError, type Subject } from './subject.js';
import { suggestion, unknownText } from './suggest.js';

/** The reference engine with its bindings, or a patched copy of them. */
export type Engine = typeof referenceEngine;

export function isOperation(op: string): op is OperationName {
  return OPERATION_NAMES.includes(op as OperationName);
}

/** The oracle's reply to any request, valid or not. */
export function replyTo(
  op: string,
  input: unknown,
  engine?: Engine,
  log?: Draw[],
): { output: unknown } | { error: ProtocolError } {
  const reply = placedReplyTo(op, input, engine, log);
  return 'error' in reply ? { error: reply.error } : reply;
}

/** The same, with the part of the request that an error is about. The protocol has no field for that. */
export function placedReplyTo(
  op: string,
  input: unknown,
  engine: Engine = referenceEngine,
  log?: Draw[],
): { output: unknown } | { error: ProtocolError; path?: readonly string[] } {
  if (!isOperation(op))
    return { error: { code: 'unsupported', message: unknownText('operation', op, OPERATION_NAMES) } };
  const validate = validatorOf(op, 'input');
  const problem = problemWith(validate, input, 'the input');
  if (problem) return { error: { code: 'invalid-input', message: problem }, path: pathToProblem(validate) };
  try {
    return { output: engine.execute(op, input as Input<OperationName>, log) };
  } catch (error) {
    if (!(error instanceof engine.Refusal)) return { error: { code: 'internal', message: String(error) } };
    const hint = error instanceof engine.UnknownName ? hintFor(error) : '';
    return { error: { code: error.code, message: error.message + hint }, path: error.path };
  }
}

function hintFor({ what, given, known }: referenceEngine.UnknownName): string {
  return what === 'zombie type' ? nameHint('type', given, known) : suggestion(given, known);
}

export function referenceSubject(engine: Engine = referenceEngine, name = PACKAGE.name): Subject {
  return {
    hello: {
      protocol: PROTOCOL_VERSION,
      name,
      version: PACKAGE.version,
      operations: [...OPERATION_NAMES],
      accepts: [...OPTIONAL_INPUTS],
      generator: 'game',
    },
    notes: [],
    call: async (op, input) => replyTo(op, input, engine),
    close: async () => {},
  };
}
