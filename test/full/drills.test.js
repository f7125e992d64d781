import { expect, test } from 'vitest';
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

test.each(variants.filter(({ kind, name }) => kind === 'right' || UNDOCUMENTED_MISTAKES.includes(name)))(
  "a whole check does not accuse the remake's $name",
  async ({ name }) => {
    const suite = await suiteOf({ operations: new Set(['battle.run']) });
    expect(accusationsIn((await runSuite(remake(name), suite, { require: 'documented' })).cases)).toEqual([]);
  },
);

test.each([1, 2, 3, 4, 5, 6, 7, 8, 9, 10])('no distribution accuses the remake on the set of seeds %i', async (set) => {
  const drills = DRILLS.filter(({ distributions }) => distributions.length > 0).map((drill) => ({
    ...drill,
    id: `${drill.id}.${set}`,
  }));
  const subject = remake('raw-mappings');
  expect(accusationsIn(await drilled(set % 2 === 0 ? subject : withoutBookkeeping(subject), drills))).toEqual([]);
});
