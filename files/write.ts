import {
  accessSync,
  appendFileSync,
  constants,
  copyFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { dirname, resolve } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { InputError } from '../protocol/input-error.js';
import { attempt } from './attempt.js';

/** The file appears whole or not at all. Missing folders are made. A long text may come in pieces. */
export function writeWhole(path: string, text: string | Iterable<string>): void {
  ensureWritable(path);
  // The library's own write ignores a short count, as on a nearly full disk, so we fill its temporary file.
  const fill = (temporary: string): void => {
    for (const piece of typeof text === 'string' ? [text] : text) appendFileSync(temporary, Buffer.from(piece));
  };
  attempt(`write ${path}`, () => {
    mkdirSync(dirname(path), { recursive: true });
    writeFileAtomic.sync(path, '', { tmpfileCreated: fill });
  });
}

/** Gives files their new texts, all of them or none. The way back is a renaming, which needs no room on the disk. */
export function rewriteTogether(texts: ReadonlyMap<string, string>): void {
  const copies = new Map<string, { real: string; copy: string }>();
  const done: string[] = [];
  try {
    for (const path of texts.keys()) {
      ensureWritable(path);
      attempt(`write ${path}`, () => {
        const real = realpathSync(path);
        const copy = `${real}.${process.pid}.old`;
        copies.set(path, { real, copy });
        copyFileSync(real, copy);
      });
    }
    for (const [path, text] of texts) {
      writeWhole(path, text);
      done.push(path);
    }
  } catch (error) {
    for (const { copy, real } of done.map((path) => copies.get(path)!)) renameSync(copy, real);
    throw error;
  } finally {
    for (const { copy } of copies.values()) rmSync(copy, { force: true });
  }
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

/** Makes new files, all of them or none. One that exists already is refused. */
export function writeAllOrNothing(files: ReadonlyMap<string, string>): void {
  for (const path of files.keys()) {
    // A link counts as taken even if it leads nowhere.
    if (attempt(`write ${path}`, () => lstatSync(path, { throwIfNoEntry: false })))
      throw new InputError(`${path} already exists, so nothing was written; move it, or name another folder`);
    ensureWritable(path);
  }
  const made: string[] = [];
  try {
    for (const [path, text] of files) {
      made.push(attempt(`write ${path}`, () => mkdirSync(dirname(path), { recursive: true })) ?? path);
      writeWhole(path, text);
    }
  } catch (error) {
    for (const path of made) rmSync(path, { recursive: true, force: true });
    throw error;
  }
}
