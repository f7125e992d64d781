import { closeSync, openSync, readFileSync, readSync, statSync, type BigIntStats } from 'node:fs';
import { InputError } from '../protocol/input-error.js';
import { LIMITS, megabytes } from '../protocol/limits.js';
import { attempt } from './attempt.js';

function statsOf(path: string): BigIntStats {
  if (path === '') throw new InputError('the name of a file is empty');
  // After an ordinary stat of a pipe, Node's realpath stops following links, and an import can load a package twice.
  return attempt(`read ${path}`, () => statSync(path, { bigint: true }));
}

export function isFolder(path: string): boolean {
  return statsOf(path).isDirectory();
}

export function readBytes(path: string, limit: number = LIMITS.fileBytes): Buffer {
  const stats = statsOf(path);
  if (stats.isDirectory()) throw new InputError(`cannot read ${path}: it is a folder`);
  const bytes = stats.isFile()
    ? stats.size <= limit && attempt(`read ${path}`, () => readFileSync(path))
    : readStart(path, limit + 1);
  if (!bytes || bytes.length > limit) throw new InputError(`${path} is larger than the limit of ${megabytes(limit)}`);
  return bytes;
}

/** No more than the first bytes. A pipe has no size to ask for, and may never end. */
export function readStart(path: string, most: number): Buffer {
  return attempt(`read ${path}`, () => readUpTo(path, most));
}

function readUpTo(path: string, most: number): Buffer {
  const bytes = Buffer.allocUnsafe(most);
  const file = openSync(path, 'r');
  try {
    let size = 0;
    for (let got = 1; got > 0 && size < most; size += got) got = readSync(file, bytes, size, most - size, null);
    return bytes.subarray(0, size);
  } finally {
    closeSync(file);
  }
}

/** UTF-8 text without its byte-order mark. */
export function textOf(bytes: Uint8Array, name: string): string {
  const text = new TextDecoder().decode(bytes);
  if (text.includes('\0')) throw new InputError(`${name} is binary or UTF-16; save it as UTF-8 text`);
  return text;
}

/** Bytes that are not UTF-8 do no harm in a comment that is only read, but writing the text back would destroy them. */
export function ensureRewritable(text: string, name: string): void {
  if (text.includes('\ufffd'))
    throw new InputError(`${name} is not UTF-8, and rewriting would garble it; save it as UTF-8`);
}

export function readText(path: string, limit?: number): string {
  return textOf(readBytes(path, limit), path);
}
