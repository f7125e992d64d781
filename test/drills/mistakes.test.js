import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DRILLS } from '../../dist/harness/chapters/drills.js';
import { MISREADINGS } from '../../dist/harness/diagnose/catalog.js';
import { patchedSubject } from '../../dist/harness/diagnose/subjects.js';
import { gradeOf } from '../../dist/harness/rules/registry.js';
import { variants } from '../fixtures/remake/variants.js';
import { drilled, failsInChapterOf, remake, UNDOCUMENTED_MISTAKES } from '../support/drills.js';

const manual = readFileSync(new URL('../../docs/verdicts.md', import.meta.url), 'utf8');
const [, unseen] = manual.split('## What a battle cannot show');
const inBattle = MISREADINGS.filter(
  ({ rule, patches }) => gradeOf(rule) === 'documented' && patches.some(({ file }) => file.startsWith('battle/')),
);

test.each(inBattle.filter(({ name }) => !unseen.includes(`\`${name}\``)))(
  '$rule $name fails in its own chapter with battle.run alone',
  async (misreading) => expect(await failsInChapterOf(misreading.rule, patchedSubject(misreading))).toBe(true),
);

test.each(variants.filter(({ kind, name }) => kind === 'mistake' && !UNDOCUMENTED_MISTAKES.includes(name)))(
  "the remake's $name fails in the chapter of $rule",
  async ({ name, rule }) => expect(await failsInChapterOf(rule, remake(name))).toBe(true),
);

test('health that goes on counting a plantified zombie breaks the rule of the states', async () => {
  const cases = await drilled(
    remake('plantified-counts'),
    DRILLS.filter(({ id }) => id === 'drill.HEALTH-04.states'),
  );
  expect(cases.filter(({ verdict }) => verdict === 'failed').map(({ rule }) => rule)).toEqual(['HEALTH-04']);
});
