// Each list in 0.1.0/ was drawn from that release, and is never edited: a name may be added, and none may go.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { MISREADINGS } from '../../dist/harness/diagnose/catalog.js';
import { bundledCases } from '../../dist/harness/golden/bundled.js';
import { readRules } from '../../dist/harness/rules/registry.js';
import * as library from '../../dist/index.js';
import { OPERATION_NAMES } from '../../dist/protocol/compiled.js';
import { oracle } from '../support/cli.js';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
const released = (list) => read(`0.1.0/${list}.txt`).trimEnd().split('\n');

test.each([
  ['exports', () => Object.keys(library)],
  ['types', () => read('../../dist/index.d.ts').match(/(?<=^export [^}]*\W)\w+(?=[^{}]*\})/gm)],
  ['operations', () => OPERATION_NAMES],
  ['misreadings', () => MISREADINGS.map(({ name }) => name)],
  ['rules', () => readRules().map(({ id }) => id)],
  ['cases', () => [...readRules().flatMap(({ scenarios }) => scenarios), ...bundledCases()].map(({ id }) => id)],
])('all the released %s still exist', (list, today) => {
  const names = new Set(today());
  expect(released(list).filter((name) => !names.has(name))).toEqual([]);
});

test.each(released('commands'))('there is still a command %s', async (line) => {
  const [command, ...flags] = line.split(/ (?=--)/);
  const { stdout, exitCode } = await oracle([...command.split(' '), '--help']);
  expect(exitCode).toBe(0);
  expect(stdout).toMatch(`Usage: pvz2-oracle ${command} `);
  expect(stdout.match(/(?<=^ {2}(-\w, )?)--[\w-]+/gm)).toEqual(expect.arrayContaining(flags));
});
