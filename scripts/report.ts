// This repository's own report: a check of the reference engine, with the coverage of the rules and of the engine.
import type { Envelope } from '@cucumber/messages';
import { execa, execaNode } from 'execa';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { writeReport } from '../cli/report/write.js';
import type { Results } from '../harness/results/schema.js';
import { PACKAGE_ROOT } from '../protocol/package.js';
import { suiteCoverage } from './suite-coverage.js';

const folder = join(PACKAGE_ROOT, 'reports', 'out');
const read = (name: string): string => readFileSync(join(folder, name), 'utf8');

// A failing check or a missed gate is what a report is for, so neither stops it being written.
rmSync(folder, { recursive: true, force: true });
const options = { cwd: PACKAGE_ROOT, reject: false, stderr: 'inherit' } as const;
const runs = await Promise.all([
  execaNode('dist/cli/main.js', ['check', '--report', folder], options),
  execa('c8', ['cucumber-js'], { ...options, preferLocal: true, stdout: 'inherit' }),
]);

const results = JSON.parse(read('results.json')) as Results;
const messages = read('cucumber.ndjson')
  .trimEnd()
  .split('\n')
  .map((line) => JSON.parse(line) as Envelope);
const { total } = JSON.parse(read('coverage/coverage-summary.json')) as {
  total: Record<string, { covered: number; total: number }>;
};
const engine = ['functions', 'lines', 'branches'].map((what) => ({
  what,
  covered: total[what]!.covered,
  total: total[what]!.total,
}));
await writeReport(folder, { ...results, coverage: { ...(await suiteCoverage(results.cases)), engine } }, { messages });

console.log(`${results.headline}\nWrote ${join(folder, 'index.html')}`);
process.exitCode = runs.some(({ failed }) => failed) ? 1 : 0;
