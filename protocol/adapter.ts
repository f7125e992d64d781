import type { ProfileName } from '../engine/data/settings.js';
import { OPERATION_NAMES, validatorOf } from './compiled.js';
import { InputError } from './input-error.js';
import type { Input, OperationName, Output } from './operations.js';
import { problemWith } from './problems.js';
import { serveSubject, type Served } from './serve.js';
import { PROTOCOL_VERSION, type ErrorCode, type OptionalInput, type ProtocolError, type Reply } from './subject.js';
import { quoted, unknownText } from './suggest.js';

export interface Adapter {
  name: string;
  version?: string;
  /** The optional inputs that the operations honour. A case that needs another is not sent. Default: none. */
  accepts?: readonly OptionalInput[];
  /** `own` if a seed seeds a generator other than the game's. Default: `game`. */
  generator?: 'game' | 'own';
  /** The shared settings that the operations run on. Default: `bundled`. */
  profile?: ProfileName;
  /** Each gets input that its schema accepts. What it throws is answered as an `internal` error. */
  operations: { [Op in OperationName]?: (input: Input<Op>) => Output<Op> | Promise<Output<Op>> };
}

/** Ends an operation with an error in place of a value. */
export function refuse(code: ErrorCode, message: string): never {
  throw new InputError(message, { cause: { code, message } });
}

/** Ends an operation that cannot do what this input asks. The case is then neither passed nor failed. */
export function unsupported(message: string): never {
  return refuse('unsupported', message);
}

/** Runs an adapter on stdin and stdout until its input ends. Meanwhile `console.log` goes to stderr. */
export function serve(adapter: Adapter): Promise<void> {
  return serveSubject(servedBy(adapter));
}

export function servedBy({
  name,
  version = '',
  accepts = [],
  generator = 'game',
  profile,
  operations,
}: Adapter): Served {
  const offered = Object.keys(operations).filter((op) => operations[op as OperationName]);
  const unknown = offered.find((op) => !OPERATION_NAMES.includes(op as OperationName));
  if (unknown !== undefined) throw new TypeError(unknownText('operation', unknown, OPERATION_NAMES));

  async function call(op: OperationName, input: unknown): Promise<Reply> {
    if (!offered.includes(op)) return { error: { code: 'unsupported', message: `${quoted(op)} is not implemented` } };
    const problem = problemWith(validatorOf(op, 'input'), input, 'the input');
    if (problem) return { error: { code: 'invalid-input', message: problem } };
    try {
      return { output: (await operations[op]!(input as never)) ?? null };
    } catch (error) {
      if (error instanceof InputError) return { error: error.cause as ProtocolError };
      throw error;
    }
  }

  return {
    hello: {
      protocol: PROTOCOL_VERSION,
      name,
      version,
      operations: offered,
      accepts: [...accepts],
      generator,
      profile,
    },
    call,
  };
}
