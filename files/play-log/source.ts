import { randomUUID } from 'node:crypto';
import { closeSync, createReadStream, fstatSync, openSync, readSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { addAbortSignal } from 'node:stream';
import { StringDecoder } from 'node:string_decoder';
import { InputError } from '../../protocol/input-error.js';
import { LIMITS, megabytes } from '../../protocol/limits.js';
import { attempt } from '../attempt.js';

/** An open file that can be read more than once. What a running game adds to it later is not seen. */
export interface Source {
  name: string;
  descriptor: number;
  size: number;
}

export const STDIN = '-';
const CHUNK_BYTES = 2 ** 16;
/** Windows PowerShell saves what `>` redirects as UTF-16, with this mark. */
const UTF16_MARK = Buffer.from([0xff, 0xfe]);

function ensureSize(name: string, size: number, limit: number): void {
  if (size > limit) throw new InputError(`${name} is larger than the limit of ${megabytes(limit)}`);
}

/** Opens a file, or `-`, for as long as `use` takes. An interruption ends stdin where it has got to. */
export async function withSource<T>(
  path: string,
  use: (source: Source) => T | Promise<T>,
  interrupted?: AbortSignal,
): Promise<T> {
  if (path === '') throw new InputError('the name of a file is empty');
  const name = path === STDIN ? 'stdin' : path;
  const stats = path === STDIN ? undefined : attempt(`read ${path}`, () => statSync(path));
  if (stats?.isDirectory()) throw new InputError(`cannot read ${path}: it is a folder`);
  const descriptor = stats?.isFile() ? attempt(`read ${path}`, () => openSync(path, 'r')) : namelessFile();
  try {
    if (!stats?.isFile()) await spool(stats ? createReadStream(path) : stdinUntil(interrupted), descriptor, name);
    const { size } = fstatSync(descriptor);
    ensureSize(name, size, LIMITS.logBytes);
    return await use({ name, descriptor, size });
  } finally {
    closeSync(descriptor);
  }
}

/** It has no name from the start, so nothing is left behind however the run ends. */
function namelessFile(): number {
  const path = join(tmpdir(), `pvz2-oracle-${randomUUID()}`);
  return attempt(`write to ${tmpdir()}`, () => {
    const descriptor = openSync(path, 'wx+', 0o600);
    rmSync(path);
    return descriptor;
  });
}

async function* stdinUntil(interrupted?: AbortSignal): AsyncGenerator<Buffer> {
  try {
    yield* interrupted ? addAbortSignal(interrupted, process.stdin) : process.stdin;
  } catch (error) {
    if (!interrupted?.aborted) throw error;
  }
}

/** A log's last line can change what its first level means, so a pipe is kept on disk until it ends. */
async function spool(pipe: AsyncIterable<Buffer>, descriptor: number, name: string): Promise<void> {
  let size = 0;
  for await (const chunk of pipe) {
    ensureSize(name, (size += chunk.length), LIMITS.logBytes);
    attempt(`write to ${tmpdir()}`, () => writeFileSync(descriptor, chunk));
  }
}

function bytesAt({ name, descriptor, size }: Source, position: number, most: number): Buffer {
  const bytes = Buffer.allocUnsafe(Math.min(most, size - position));
  const got = attempt(`read ${name}`, () => readSync(descriptor, bytes, 0, bytes.length, position));
  return bytes.subarray(0, got);
}

/** All of it at once, for what is not read line by line. */
export function bytesOf(source: Source): Buffer {
  ensureSize(source.name, source.size, LIMITS.fileBytes);
  return bytesAt(source, 0, source.size);
}

export function encodingOf(source: Source): BufferEncoding {
  return bytesAt(source, 0, 2).equals(UTF16_MARK) ? 'utf16le' : 'utf8';
}

/** Its text, in pieces of whole lines. The line end between two pieces is in neither. */
export function* piecesOf(source: Source): Generator<string> {
  const decoder = new StringDecoder(encodingOf(source));
  let held = '';
  for (let position = 0; position < source.size; position += CHUNK_BYTES) {
    const text = decoder.write(bytesAt(source, position, CHUNK_BYTES));
    const end = text.lastIndexOf('\n');
    if (end >= 0) yield held + text.slice(0, end);
    held = end >= 0 ? text.slice(end + 1) : held + text;
    ensureSize(`a line of ${source.name}`, held.length, LIMITS.fileBytes);
  }
  yield held;
}
