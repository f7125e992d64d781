import { PROFILE_NAMES } from '../engine/data/settings.js';
import { parse } from 'jsonc-parser';
import { clipped } from '../language/text.js';
import { sizeProblem } from './limits.js';
import { isRecord, parsedRecord } from './records.js';
import { ERROR_CODES, PROTOCOL_VERSION, type ErrorCode, type Hello, type Reply } from './subject.js';
import { quoted, unknownText } from './suggest.js';

/** A line of an adapter's stdout that may be meant for a request. */
export interface Addressed {
  id: unknown;
  reply: Reply;
}

const ANSWER_KEY = /"(output|error)"\s*:/;
/** A severity, and a text or a time. A reply that copies its request's `level` has only the first. */
const LOG_FIELDS = [/^(level|levelname|loglevel|severity)$/i, /^(msg|message|event|time|timestamp|ts)$/i];

export const ONE_LINE = 'Write each reply as one line, without indenting';

/** Undefined for noise. `line` is trimmed, which also drops a byte-order mark and a carriage return. */
export function readReply(line: string): Addressed | undefined {
  if (!line.startsWith('{') || !line.includes('"id"')) return undefined;
  const tooBig = sizeProblem(line);
  const message = tooBig ? undefined : parsedRecord(line);
  if (message) return isMeantAsReply(message) ? { id: message.id, reply: replyOf(message) } : undefined;
  if (!ANSWER_KEY.test(line)) return undefined;
  if (tooBig) return { id: leadingId(line), reply: malformed(`it ${tooBig}`) };
  return { id: leadingId(line) ?? salvagedId(line), reply: malformed(whyNotJson(line)) };
}

/** A log line may have an `id` too, and even an `error`. It gives itself away by its other fields. */
function isMeantAsReply(message: Record<string, unknown>): boolean {
  const { id, output, error, result } = message;
  if (id === undefined || isLogRecord(message)) return false;
  if (isRecord(output) || (isRecord(error) && ERROR_CODES.includes(error.code as ErrorCode))) return true;
  const hasOnly = (...keys: string[]): boolean => Object.keys(message).every((key) => keys.includes(key));
  if (isRecord(result)) return hasOnly('id', 'result', 'error', 'jsonrpc');
  return (output !== undefined || error !== undefined) && hasOnly('id', 'output', 'error');
}

/** What a structured logger writes is no reply, even if it quotes one's `output` or `error`. */
function isLogRecord(message: Record<string, unknown>): boolean {
  const keys = Object.keys(message);
  return LOG_FIELDS.every((field) => keys.some((key) => field.test(key)));
}

/** A line that cannot be read can often still be placed by its id. */
export function leadingId(line: string): number | null {
  const id = /^\{\s*"id"\s*:\s*(\d+)(\.0+)?\s*,/.exec(line)?.[1];
  return id === undefined ? null : Number(id);
}

/** The forgiving parser finds an id that comes after a NaN. It recurses, and stray brackets can hide the depth from `sizeProblem`. */
function salvagedId(line: string): unknown {
  try {
    return parse(line)?.id;
  } catch {
    return undefined;
  }
}

function whyNotJson(line: string): string {
  const number = /[:,[]\s*(-?(?:nan|infinity|inf))\s*[,\]}]/i.exec(line)?.[1];
  if (number) return `it holds ${number}, which JSON does not allow; look for a division by zero or an unset number`;
  const end = line.lastIndexOf('}') + 1;
  if (parsedRecord(line.slice(0, end)))
    return `it shares a line with ${quoted(line.slice(end))}, which comes after it. Send prompts and logs to stderr`;
  return `it is not one whole line of JSON: ${quoted(line)}${/[{[,]$/.test(line) ? `. ${ONE_LINE}` : ''}`;
}

export function malformed(why: string): Reply {
  return { fault: { message: `the adapter gave a malformed reply: ${why}` } };
}

/** Many serialisers write the unused field as null. */
function replyOf({ output = null, error = null, ...rest }: Record<string, unknown>): Reply {
  if (output !== null) return error === null ? { output } : malformed('it has both "output" and "error"');
  if (error === null) return malformed(`it needs "output" or "error", and has only ${quoted(rest)}`);
  if (!isRecord(error) || typeof error.code !== 'string')
    return malformed(`"error" must be an object with "code" and "message", not ${quoted(error)}`);
  const { code, message } = error;
  if (!ERROR_CODES.includes(code as ErrorCode)) return malformed(unknownText('error code', code, ERROR_CODES));
  return {
    error: {
      code: code as ErrorCode,
      message: clipped(typeof message === 'string' ? message : 'no message', LONGEST_MESSAGE),
    },
  };
}

const LONGEST_MESSAGE = 2000;
const LONGEST_NAME = 200;

/** The output of `hello` with its defaults filled in, or what is wrong with it. */
export function readHello(output: unknown): Hello | string {
  if (!isRecord(output)) return `its output must be an object, not ${quoted(output)}`;
  const { protocol, name, operations } = output;
  const [version, accepts, generator] = [output.version ?? '', output.accepts ?? [], output.generator ?? 'game'];
  if (protocol === undefined) return `its output lacks "protocol": ${PROTOCOL_VERSION}`;
  if (protocol !== PROTOCOL_VERSION)
    return `it speaks protocol ${quoted(protocol)}, and this oracle speaks protocol ${PROTOCOL_VERSION}`;
  if (typeof name !== 'string') return `"name" must be a string, not ${quoted(name)}`;
  if (typeof version !== 'string') return `"version" must be a string, not ${quoted(version)}`;
  if (!isNames(operations)) return `"operations" must be a list of names, not ${quoted(operations)}`;
  if (!isNames(accepts)) return `"accepts" must be a list of names, not ${quoted(accepts)}`;
  if (generator !== 'game' && generator !== 'own')
    return `"generator" must be "game" or "own", not ${quoted(generator)}`;
  const profile = PROFILE_NAMES.find((known) => known === output.profile);
  if (!profile && (output.profile ?? null) !== null)
    return `"profile" must be ${PROFILE_NAMES.map(quoted).join(' or ')}, not ${quoted(output.profile)}`;
  return {
    protocol,
    name: clipped(name, LONGEST_NAME),
    version: clipped(version, LONGEST_NAME),
    operations,
    accepts,
    generator,
    ...(profile && { profile }),
  };
}

function isNames(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((name) => typeof name === 'string');
}
