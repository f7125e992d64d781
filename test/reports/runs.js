import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeAll, expect } from 'vitest';
import { writeReport } from '../../dist/cli/report/write.js';
import { resultsOf } from '../../dist/harness/results/results.js';
import { oracle, scratchFolder } from '../support/cli.js';

const SUBJECT = { name: 'remake', version: '0.3', operations: ['plan.waves'], accepts: [], generator: 'game' };

export function caseOf(verdict, fields = {}) {
  const values = ['failed', 'advisory'].includes(verdict) ? { expected: '687', actual: '1718' } : {};
  const rule = fields.rule ?? 'PLAN-09';
  return {
    id: `${rule}.${verdict}`,
    kind: 'scenario',
    rule,
    grade: 'documented',
    verdict,
    title: 'A case',
    ...values,
    ...fields,
  };
}

export const resultsOn = (cases, run) =>
  resultsOf({ command: 'check', subject: SUBJECT, require: 'documented', cases, ...run });

/** Writes the report of a made-up run. */
export async function reportOn(cases, run = {}) {
  const folder = scratchFolder();
  await writeReport(folder, resultsOn(cases, run));
  return filesIn(folder);
}

export function filesIn(folder) {
  return { path: (name) => join(folder, name), read: (name) => readFileSync(join(folder, name), 'utf8') };
}

/** The page and the text of one run of the command, for all the tests of a group. */
export function pageOf(exitCode, before, after = []) {
  const made = {};
  beforeAll(async () => {
    const folder = mkdtempSync(join(tmpdir(), 'pvz2-oracle-'));
    const run = await oracle([...before, '--report', folder, ...after], { cwd: folder });
    expect(run).toMatchObject({ exitCode });
    Object.assign(made, { file: join(folder, 'index.html'), text: run.stdout, ...filesIn(folder) });
    return () => rmSync(folder, { recursive: true });
  });
  return made;
}

export const shownRules = (page) => page.locator('.rule:not([hidden])').evaluateAll((all) => all.map(({ id }) => id));
