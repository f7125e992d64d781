import { existsSync, rmSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { attempt } from '../../files/attempt.js';
import { readStart } from '../../files/read.js';
import { ensureWritable, ensureWritableFolder } from '../../files/write.js';
import { InputError } from '../../protocol/input-error.js';
import { REPORT_FILES } from '../../reports/report.js';

type Name = (typeof REPORT_FILES)[number];

/** Enough to get past the styles and scripts at the top of a page. */
const MARK_WITHIN = 4 * 2 ** 20;

/** What each file has when we wrote it, in this release or an earlier one. */
const MARKS: Record<Name, RegExp> = {
  'results.json': /^\s*\{\s*"format":\s*"pvz2-oracle-results"/,
  'results.schema.json': /"pvz2-oracle-results"/,
  'junit.xml': /<testsuites name="pvz2-oracle /,
  'badge.json': /"label":"pvz2-oracle/,
  'summary.md': /^## .*\n\n`pvz2-oracle /,
  'index.html': /<b>pvz2-oracle<\/b>/,
  'cucumber.ndjson': /@case:/,
  'cucumber.html': /@case:/,
};

/** These could be someone's own work that quotes ours, so they also need our `results.json` beside them. */
const WEAKLY_MARKED: readonly Name[] = ['summary.md', 'index.html', 'cucumber.ndjson', 'cucumber.html'];

/**
 * An earlier report goes before the run starts, so that it cannot stand in for a run that never ends. Nothing goes if
 * one of the files is not ours, or is among the words of the command line.
 */
export function clearReport(folder: string, words: readonly string[]): void {
  if (folder === '') throw new InputError('--report needs the name of a folder');
  ensureWritableFolder(folder);
  const named = new Set(words.map(identityOf));
  for (const name of REPORT_FILES) {
    const path = join(folder, name);
    ensureWritable(path);
    if (named.has(identityOf(path))) refuse(`${path} is an input of this run`);
    if (!isReplaceable(folder, name)) refuse(`${path} is not part of an earlier report`);
  }
  for (const path of REPORT_FILES.map((name) => join(folder, name)).reverse())
    attempt(`remove ${path}`, () => rmSync(path, { force: true }));
}

function refuse(cause: string): never {
  throw new InputError(`${cause}, so choose another folder for --report`);
}

/** The same for every path to one file. */
function identityOf(path: string): string {
  if (!existsSync(path)) return resolve(path);
  const { dev, ino } = statSync(path, { bigint: true });
  return `${dev} ${ino}`;
}

function isReplaceable(folder: string, name: Name): boolean {
  const startOf = (file: Name): string =>
    existsSync(join(folder, file)) ? readStart(join(folder, file), MARK_WITHIN).toString() : '';
  const start = startOf(name);
  if (start === '') return true;
  return (
    MARKS[name].test(start) && (!WEAKLY_MARKED.includes(name) || MARKS['results.json'].test(startOf('results.json')))
  );
}
