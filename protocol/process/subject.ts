import { OPERATION_NAMES } from '../compiled.js';
import { InputError } from '../input-error.js';
import { DEFAULT_TIMEOUT_SECONDS, startupAllowance } from '../limits.js';
import { faultText, OPTIONAL_INPUTS, type Hello, type Subject } from '../subject.js';
import { quoted, suggestion } from '../suggest.js';
import { Pool } from './pool.js';

export interface AdapterSettings {
  /** The wait for one reply. */
  timeoutSeconds?: number;
  /** The wait for `hello`. */
  startupSeconds?: number;
  /** How many copies to run. */
  jobs?: number;
  /** The folder that it runs in. */
  cwd?: string;
  /** Closes the subject. */
  signal?: AbortSignal;
}

const UNKNOWN_NAMES_NOTED = 5;

/** Any program as a subject. Throws an `InputError` if it does not start. */
export async function startAdapter(argv: readonly string[], settings: AdapterSettings = {}): Promise<Subject> {
  const { timeoutSeconds = DEFAULT_TIMEOUT_SECONDS, startupSeconds = startupAllowance(timeoutSeconds) } = settings;
  if (!argv[0]) throw new InputError("the adapter's command is empty");
  if (settings.signal?.aborted) throw new InputError('the run was interrupted');
  const pool = new Pool({ argv, cwd: settings.cwd, timeoutSeconds, startupSeconds }, settings.jobs ?? 1);
  settings.signal?.addEventListener('abort', () => void pool.close());

  const greetings = await pool.start();
  const fault = greetings.find((greeting) => 'message' in greeting);
  if (fault) {
    await pool.close();
    const onlySome = greetings.some((greeting) => 'protocol' in greeting);
    const hint = onlySome ? '. Another copy did start, so try without --jobs' : '';
    throw new InputError(`no hello: ${faultText({ ...fault, message: fault.message + hint })}`);
  }

  const hello = greetings[0] as Hello;
  pool.notes.push(
    ...unknownNames('operation', hello.operations, OPERATION_NAMES),
    ...unknownNames('optional input', hello.accepts, OPTIONAL_INPUTS),
  );
  return {
    hello,
    notes: pool.notes,
    breaches: pool.breaches,
    call: (op, input) => pool.call(op, input),
    close: () => pool.close(),
  };
}

/** A name from a later version does no harm, but a misspelt one would quietly leave its cases unsupported. */
function unknownNames(kind: string, given: readonly string[], known: readonly string[]): string[] {
  return given
    .filter((name) => !known.includes(name))
    .slice(0, UNKNOWN_NAMES_NOTED)
    .map((name) => `The adapter lists the unknown ${kind} ${quoted(name)}${suggestion(name, known) || '.'}`);
}
