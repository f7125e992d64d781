import { parse, printParseErrorCode, type ParseError } from 'jsonc-parser';
import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  mkdirSync,
  openSync,
  readFileSync,
  readSync,
  statSync,
} from 'node:fs';
import { dirname, resolve } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import writeFileAtomic from 'write-file-atomic';
import { InputError } from '../protocol/input-error.js';
import { LIMITS, megabytes, sizeProblem, TOO_DEEP } from '../protocol/limits.js';

/** Runs file operations, and turns what the system refuses into one line. */
export function attempt<T>(what: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    const { errno } = error as NodeJS.ErrnoException;
    if (errno === undefined) throw error;
    throw new InputError(`cannot ${what}: ${getSystemErrorMap().get(errno)?.[1] ?? (error as Error).message}`);
  }
}

export function readBytes(path: string, limit: number = LIMITS.fileBytes): Buffer {
  return attempt(`read ${path}`, () => {
    const stats = statSync(path);
    if (stats.isDirectory()) throw new InputError(`cannot read ${path}: it is a folder`);
    const bytes = stats.isFile() ? stats.size <= limit && readFileSync(path) : readPipe(path, limit + 1);
    if (!bytes || bytes.length > limit) throw new InputError(`${path} is larger than the limit of ${megabytes(limit)}`);
    return bytes;
  });
}

/** A pipe has no size to ask for, and may never end. */
function readPipe(path: string, most: number): Buffer {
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

/** JSON that may have comments and trailing commas. `name` and `firstLine` place an error. */
export function parseJson(text: string, name: string, firstLine = 1): unknown {
  const problem = sizeProblem(text);
  if (problem) throw new InputError(`${name} ${problem}`);
  try {
    return JSON.parse(text);
  } catch {
    // The slower parser is needed only for comments, or to say where the mistake is.
    const errors: ParseError[] = [];
    const value = parseLeniently(text, name, errors);
    if (!errors[0]) return value;
    const lines = text.slice(0, errors[0].offset).split(/\r\n?|\n/);
    const place = `line ${firstLine + lines.length - 1}, column ${lines.at(-1)!.length + 1}`;
    throw new InputError(
      `${name} is not valid JSON: ${text.trim() ? `${syntaxCause(errors[0])} at ${place}` : 'it is empty'}`,
    );
  }
}

export function syntaxCause({ error }: ParseError): string {
  return printParseErrorCode(error)
    .replace(/\B[A-Z]/g, ' $&')
    .toLowerCase();
}

/** It recurses, and brackets that are stray or in comments can hide the depth from `sizeProblem`. */
function parseLeniently(text: string, name: string, errors: ParseError[]): unknown {
  try {
    return parse(text, errors, { allowTrailingComma: true });
  } catch {
    throw new InputError(`${name} ${TOO_DEEP}`);
  }
}

/** The file appears whole or not at all. Missing folders are made. */
export function writeWhole(path: string, text: string): void {
  ensureWritable(path);
  attempt(`write ${path}`, () => {
    mkdirSync(dirname(path), { recursive: true });
    writeFileAtomic.sync(path, text);
  });
}

/** Finds out before a run whether `writeWhole` will work after it. Changes nothing. */
export function ensureWritable(path: string): void {
  attempt(`write ${path}`, () => {
    if (existsSync(path)) {
      if (!statSync(path).isFile())
        throw new InputError(`cannot write ${path}: it is a folder or a device, not a file`);
      accessSync(path, constants.W_OK);
    }
    requireFolder(dirname(resolve(path)), path);
  });
}

/** The same for a folder, which need not exist yet. */
export function ensureWritableFolder(folder: string): void {
  attempt(`write to ${folder}`, () => requireFolder(resolve(folder), folder));
}

function requireFolder(folder: string, target: string): void {
  if (!existsSync(folder) && dirname(folder) !== folder) return requireFolder(dirname(folder), target);
  if (!statSync(folder).isDirectory()) throw new InputError(`cannot write ${target}: ${folder} is not a folder`);
  accessSync(folder, constants.W_OK);
}
