import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { clearReport } from '../../dist/cli/report/folder.js';
import { jsonPieces } from '../../dist/reports/json-pieces.js';
import { REPORT_FILES } from '../../dist/reports/report.js';
import { oracle, scratchFolder } from '../support/cli.js';

const CHECK = ['check', '--case', 'PLAN-09.once.1'];

test("an earlier report goes whole, and stays whole if any of its files is someone's own", async () => {
  const report = scratchFolder();
  await oracle([...CHECK, '--report', report]);
  for (const name of REPORT_FILES) {
    const folder = scratchFolder();
    cpSync(report, folder, { recursive: true });
    writeFileSync(join(folder, name), '{"mine": "about pvz2-oracle"}');
    expect(() => clearReport(folder, [])).toThrow(`${name} is not part of an earlier report`);
    expect(readdirSync(folder)).toEqual(readdirSync(report));
  }
  clearReport(report, []);
  expect(readdirSync(report)).toEqual([]);
});

test('a file that the shell has just emptied may be replaced', () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'results.json'), '');
  clearReport(folder, []);
  expect(readdirSync(folder)).toEqual([]);
});

test.each([
  [['audit', 'results.json']],
  [['diff', 'other.json', './results.json']],
  [['check', '--golden', 'link.json']],
  [[...CHECK, '--baseline', 'summary.md', '--update-baseline']],
])('the input of %j is never replaced, even if we wrote it', async (args) => {
  const cwd = scratchFolder();
  const ours = '{"format":"pvz2-oracle-results"}';
  writeFileSync(join(cwd, 'results.json'), ours);
  symlinkSync('results.json', join(cwd, 'link.json'));
  const { exitCode, stderr } = await oracle([...args, '--report', '.'], { cwd });
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining('is an input of this run')]);
  expect(readFileSync(join(cwd, 'results.json'), 'utf8')).toBe(ours);
});

test.each([0, 2])('long JSON comes in pieces that make up the usual text, at an indent of %i', (indent) => {
  const list = (length) => Array.from({ length }, (_, id) => ({ id, rows: [id, { '"': '植\n' }] }));
  for (const value of [{ a: undefined, b: { c: [] }, cases: list(1001), more: list(1000), z: 1 }, list(501), null, 'x'])
    expect([...jsonPieces(value, indent)].join('')).toBe(`${JSON.stringify(value, null, indent)}\n`);
  const lengths = [...jsonPieces({ cases: list(5000) }, indent)].map((piece) => piece.length);
  expect(Math.max(...lengths)).toBeLessThan(lengths.reduce((sum, length) => sum + length) / 5);
});
