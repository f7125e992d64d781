import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { runSuite, suiteOf } from '../../dist/harness/check/check.js';
import { MISREADINGS } from '../../dist/harness/diagnose/catalog.js';
import { patchedSubject } from '../../dist/harness/diagnose/subjects.js';
import { isFailure } from '../../dist/harness/results/verdicts.js';
import { chapterOf, gradeOf, readRules } from '../../dist/harness/rules/registry.js';

const manual = readFileSync(new URL('../../docs/verdicts.md', import.meta.url), 'utf8');
const unseen = manual.split('## What a level cannot show')[1].split('\n## ')[0];
const operations = ['level.generate'];
const suite = await suiteOf({ operations: new Set(operations) });
const ofGeneration = MISREADINGS.filter(
  ({ rule, patches }) =>
    gradeOf(rule) === 'documented' &&
    readRules().some(({ id, file }) => id === rule && file.includes('generation/')) &&
    patches.every(({ file }) => !file.startsWith('battle/')),
);

/** That chapter's own cases come first, as they nearly always settle it. */
async function failsInItsChapter(misreading) {
  const patched = patchedSubject(misreading);
  const subject = { ...patched, hello: { ...patched.hello, operations } };
  const isOwn = ({ rule }) => chapterOf(rule) === chapterOf(misreading.rule);
  const scenarios = suite.scenarios.filter(isOwn);
  const polls = suite.polls.filter(({ distributions }) => distributions.some(isOwn));
  for (const part of [{ ...suite, scenarios, polls, traces: [] }, suite]) {
    const { cases } = await runSuite(subject, part, { require: 'documented' });
    if (cases.filter(isFailure).some(isOwn)) return true;
  }
  return false;
}

test.each(ofGeneration)(
  '$rule $name fails in its own chapter with level.generate alone, or the manual says why not',
  async (misreading) => expect(await failsInItsChapter(misreading)).toBe(!unseen.includes(`\`${misreading.name}\``)),
);
