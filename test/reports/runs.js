import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeReport } from '../../dist/cli/report.js';
import { resultsOf } from '../../dist/harness/results/results.js';
import { scratchFolder } from '../support/cli.js';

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

/** Writes the report of a made-up run. */
export async function reportOn(cases, run = {}) {
  const folder = scratchFolder();
  await writeReport(folder, resultsOf({ command: 'check', subject: SUBJECT, require: 'documented', cases, ...run }));
  return filesIn(folder);
}

export function filesIn(folder) {
  return { path: (name) => join(folder, name), read: (name) => readFileSync(join(folder, name), 'utf8') };
}
