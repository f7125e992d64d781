import { expect, test } from 'vitest';
import { medleys } from '../../dist/harness/chapters/battle/drills.js';
import { DRILLS } from '../../dist/harness/chapters/drills.js';
import { runSuite, suiteOf } from '../../dist/harness/check/check.js';
import { ALTERNATIVES } from '../../dist/harness/diagnose/catalog.js';
import { patchedSubject } from '../../dist/harness/diagnose/subjects.js';
import { variants } from '../fixtures/remake/variants.js';
import { accusationsIn, drilled, remake, UNDOCUMENTED_MISTAKES, withoutBookkeeping } from '../support/drills.js';

const inBattle = ALTERNATIVES.filter(({ patches }) => patches.some(({ file }) => !file.startsWith('generation/')));

test.each(inBattle)('no drill accuses $rule $name', async (alternative) => {
  expect(accusationsIn(await drilled(patchedSubject(alternative)))).toEqual([]);
});

const unaccusable = variants.filter(({ kind, name }) => kind === 'right' || UNDOCUMENTED_MISTAKES.includes(name));

test.each(unaccusable)("a whole check does not accuse the remake's $name", async ({ name }) => {
  const suite = await suiteOf({ operations: new Set(['battle.run']) });
  expect(accusationsIn((await runSuite(remake(name), suite, { require: 'documented' })).cases)).toEqual([]);
});

test.each([1, 2, 3, 4, 5, 6, 7, 8, 9, 10])('no distribution accuses the remake on the set of seeds %i', async (set) => {
  const drills = DRILLS.filter(({ distributions }) => distributions.length > 0).map((drill) => ({
    ...drill,
    id: `${drill.id}.${set}`,
  }));
  const subject = remake('raw-mappings');
  expect(accusationsIn(await drilled(set % 2 === 0 ? subject : withoutBookkeeping(subject), drills))).toEqual([]);
});

test.each(unaccusable)("medleys that no check sends do not accuse the remake's $name", async ({ name }) => {
  const medley = DRILLS.find(({ id }) => id === 'drill.WIN-01.medley');
  expect(accusationsIn(await drilled(remake(name), [{ ...medley, exercises: () => medleys(name, 64) }]))).toEqual([]);
});
