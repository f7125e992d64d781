import { accessSync, constants, existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { InputError } from '../protocol/input-error.js';
import { attempt } from './attempt.js';

/** The file appears whole or not at all. Missing folders are made. */
export function writeWhole(path: string, text: string): void {
  ensureWritable(path);
  attempt(`write ${path}`, () => {
    mkdirSync(dirname(path), { recursive: true });
    // The library's own write ignores a short count, as on a nearly full disk, so we fill its temporary file.
    writeFileAtomic.sync(path, '', { tmpfileCreated: (temporary) => writeFileSync(temporary, Buffer.from(text)) });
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
