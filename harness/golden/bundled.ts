import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { attempt } from '../../files/attempt.js';
import { readText } from '../../files/read.js';
import { PACKAGE_ROOT } from '../../protocol/package.js';
import type { FiledCase, GoldenCase } from './case.js';

export const GOLDEN_FOLDER = join(PACKAGE_ROOT, 'golden');

/** Sorted, so that the order of cases is the same on every system. */
export function traceFileNames(folder: string): string[] {
  return attempt(`read ${folder}`, () => readdirSync(folder))
    .filter((name) => /^[^.].*\.jsonl?$/i.test(name))
    .sort();
}

/** The package's own cases. A test holds them to their schemas, so that `check` need not each time. */
export function bundledCases(): FiledCase[] {
  return traceFileNames(GOLDEN_FOLDER).flatMap((name) => {
    const file = `golden/${name}`;
    return readText(join(GOLDEN_FOLDER, name))
      .split('\n')
      .flatMap((text, index) => (text.trim() ? [{ ...(JSON.parse(text) as GoldenCase), file, line: index + 1 }] : []));
  });
}
