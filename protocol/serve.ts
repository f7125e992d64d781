import { LIMITS, megabytes, sizeProblem } from './limits.js';
import { LineSplitter, TOO_LONG, type Line } from './lines.js';
import { isRecord } from './records.js';
import type { ErrorCode, Hello, Reply } from './subject.js';
import { leadingId } from './wire.js';

const PAST_LINE_LIMIT = `is longer than the limit of ${megabytes(LIMITS.lineBytes)}`;

/** The side of a subject that can be served. */
export interface Served {
  hello: Hello;
  call(op: string, input: unknown): Promise<Reply>;
}

/** Answers the requests on stdin until it ends. Whatever else the program prints meanwhile goes to stderr. */
export async function serveSubject(subject: Served): Promise<void> {
  const { stdin, stdout, stderr } = process;
  const write = stdout.write;
  stdout.write = stderr.write.bind(stderr);
  stdout.on('error', () => stdin.destroy());

  // Each reply leaves before the next request is begun, so that a slow answer holds back no finished one.
  async function answer(line: Line): Promise<void> {
    const text = line === TOO_LONG ? line : line.trim();
    if (text === '') return;
    const reply = await replyLine(subject, text);
    await new Promise((sent) => write.call(stdout, `${reply}\n`, 'utf8', sent));
  }

  const lines = new LineSplitter();
  try {
    for await (const chunk of stdin) for (const line of lines.push(chunk)) await answer(line);
    await answer(lines.unfinished);
  } catch (error) {
    // The reader has left, and with it the need to go on.
    if ((error as NodeJS.ErrnoException).code !== 'ERR_STREAM_PREMATURE_CLOSE') throw error;
  } finally {
    stdout.write = write;
  }
}

async function replyLine(subject: Served, line: Line): Promise<string> {
  if (line === TOO_LONG) return errorLine(null, 'limit-exceeded', `the request ${PAST_LINE_LIMIT}`);
  const tooBig = sizeProblem(line);
  if (tooBig) return errorLine(leadingId(line), 'limit-exceeded', `the request ${tooBig}`);

  let request: unknown;
  try {
    request = JSON.parse(line);
  } catch (error) {
    return errorLine(leadingId(line), 'invalid-input', `the request is not valid JSON: ${(error as Error).message}`);
  }
  const { id = null, op, input } = isRecord(request) ? request : ({} as Record<string, unknown>);
  if (id === null || typeof op !== 'string')
    return errorLine(id, 'invalid-input', 'a request must be an object with "id", "op" and "input"');

  try {
    const reply = JSON.stringify({
      id,
      ...(op === 'hello' ? { output: subject.hello } : await subject.call(op, input)),
    });
    return Buffer.byteLength(reply) <= LIMITS.lineBytes
      ? reply
      : errorLine(id, 'limit-exceeded', `the reply ${PAST_LINE_LIMIT}`);
  } catch (error) {
    console.error(error);
    return errorLine(id, 'internal', String(error));
  }
}

function errorLine(id: unknown, code: ErrorCode, message: string): string {
  return JSON.stringify({ id, error: { code, message } });
}
