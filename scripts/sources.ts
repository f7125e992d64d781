import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { PACKAGE_ROOT } from '../protocol/package.js';

export interface Source {
  /** Relative to the package, with forward slashes. */
  file: string;
  text: string;
}

export function readSources(folder: string, extension: string): Source[] {
  return readdirSync(join(PACKAGE_ROOT, folder), { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith(extension))
    .map((path) => `${folder}/${path.replaceAll(sep, '/')}`)
    .sort()
    .map((file) => ({ file, text: readFileSync(join(PACKAGE_ROOT, file), 'utf8') }));
}
