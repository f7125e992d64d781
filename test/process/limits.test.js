import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { MAX_EVENTS } from '../../dist/engine/battle/board.js';
import { MAX_STEPS, MAX_UPDATES } from '../../dist/engine/battle/updates.js';
import { MAX_ZOMBIES } from '../../dist/protocol/bindings/checks.js';
import { MAX_ZOMBIES_IN_A_WAVE } from '../../dist/engine/generation/purchases.js';
import { MAX_ZOMBIES_IN_A_LEVEL } from '../../dist/engine/generation/roster.js';
import { schemaOf } from '../../dist/protocol/compiled.js';
import { readText } from '../../dist/files/read.js';
import { ensureWritable, writeWhole } from '../../dist/files/write.js';
import { LIMITS, megabytes, sizeProblem } from '../../dist/protocol/limits.js';
import { LineSplitter, TOO_LONG } from '../../dist/protocol/lines.js';
import { ROOT, scratchFolder } from '../support/cli.js';

test('the manual states the limits that are in force', () => {
  const page = readFileSync(join(ROOT, 'docs', 'formats.md'), 'utf8').replace(/(?<=\d),(?=\d)/g, '');
  const settings = Object.entries(schemaOf('plan.waves').properties.input.properties.settings.properties);
  for (const row of [
    `\`call\` | ${megabytes(LIMITS.lineBytes)} |`,
    `is read | ${megabytes(LIMITS.fileBytes)} |`,
    `objects | ${LIMITS.nesting} levels |`,
    `objects | ${LIMITS.values} |`,
    `A baseline | ${megabytes(LIMITS.baselineBytes)} |`,
    `in one file | ${LIMITS.fileEntries} |`,
    `or a script | ${LIMITS.entryValues} |`,
    `Restarts | ${LIMITS.restarts} |`,
    `a wave | ${MAX_ZOMBIES_IN_A_WAVE} |`,
    `generated level | ${MAX_ZOMBIES_IN_A_LEVEL} |`,
    `Updates | ${MAX_UPDATES} |`,
    `in all | ${MAX_STEPS} |`,
    `one battle | ${MAX_ZOMBIES} |`,
    `Events | ${MAX_EVENTS} |`,
    ...settings.map(([name, { minimum, maximum, minItems = 0, maxItems }]) =>
      maxItems ? `\`${name}\` | ${minItems} | ${maxItems} rows |` : `\`${name}\` | ${minimum} | ${maximum} |`,
    ),
  ])
    expect(page).toContain(row);
});

test('nesting is allowed up to its limit, and brackets in strings do not count', () => {
  expect(sizeProblem('['.repeat(64))).toBeUndefined();
  expect(sizeProblem('['.repeat(65))).toMatch(/64 levels/);
  expect(sizeProblem(JSON.stringify([`"${'['.repeat(100)}`]))).toBeUndefined();
});

test('lines come out whole however the bytes are cut', () => {
  const bytes = Buffer.from('植物\n\n僵尸\r\nlast');
  for (let cut = 0; cut <= bytes.length; cut++) {
    const splitter = new LineSplitter();
    const lines = [bytes.subarray(0, cut), bytes.subarray(cut)].flatMap((chunk) => splitter.push(chunk));
    expect([...lines, splitter.unfinished]).toEqual(['植物', '', '僵尸\r', 'last']);
  }
});

test('a line that is too long is reported once, and the next is read', () => {
  const splitter = new LineSplitter();
  expect(splitter.push(Buffer.alloc(LIMITS.lineBytes, 'x'))).toEqual([]);
  expect(splitter.push(Buffer.from('x'))).toEqual([TOO_LONG]);
  expect(splitter.push(Buffer.from('x\nnext\n'))).toEqual(['next']);
});

test('a file that cannot be read or written is refused with the cause', () => {
  const folder = scratchFolder();
  const file = join(folder, 'file');
  writeFileSync(file, '12345');
  expect(readText(file, 5)).toBe('12345');
  expect(() => readText(file, 4)).toThrow(/larger than the limit/);
  expect(() => readText(folder)).toThrow(/it is a folder/);
  expect(() => readText(join(folder, 'absent'))).toThrow(/no such file/);
  expect(() => ensureWritable(folder)).toThrow(/not a file/);
  expect(() => writeWhole(join(file, 'inner'), '')).toThrow(/is not a folder/);
  ensureWritable(join(folder, 'new', 'inner'));
  expect(readdirSync(folder)).toEqual(['file']);
});
