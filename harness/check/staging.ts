// Cucumber reads only files, takes their paths for patterns, and stumbles on a byte-order mark. So it gets copies of a
// team's features, under plain names.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve, sep } from 'node:path';
import { attempt } from '../../files/attempt.js';
import { PACKAGE_ROOT } from '../../protocol/package.js';
import type { Scenario } from '../rules/registry.js';

export interface Stage {
  /** What Cucumber must read for a scenario's file. */
  pathOf(file: string): string;
  /** The way back, from Cucumber's name for it. */
  fileOf(uri: string): string;
  clear(): void;
}

export function stage(scenarios: readonly Scenario[]): Stage {
  const texts = new Map(scenarios.flatMap(({ file, gherkin }) => (gherkin === undefined ? [] : [[file, gherkin]])));
  const copies = new Map<string, string>();
  let folder: string | undefined;
  for (const [file, text] of texts) {
    attempt(`copy ${file} into ${tmpdir()}`, () => {
      folder ??= mkdtempSync(join(tmpdir(), 'pvz2-oracle-'));
      copies.set(file, resolve(folder, `${copies.size}.feature`));
      writeFileSync(copies.get(file)!, text);
    });
  }
  const originals = new Map([...copies].map(([file, copy]) => [copy, file]));
  return {
    pathOf: (file) => copies.get(file) ?? file,
    fileOf: (uri) => originals.get(resolve(PACKAGE_ROOT, uri)) ?? uri.replaceAll(sep, '/'),
    clear: () => folder && rmSync(folder, { recursive: true, force: true }),
  };
}
