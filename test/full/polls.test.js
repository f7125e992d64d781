import { expect, test } from 'vitest';
import { POLLS } from '../../dist/harness/chapters/polls.js';
import { ALTERNATIVES } from '../../dist/harness/diagnose/catalog.js';
import { patchedSubject } from '../../dist/harness/diagnose/subjects.js';
import { runPolls } from '../../dist/harness/polls/run.js';
import { isFailure } from '../../dist/harness/results/verdicts.js';
import { referenceSubject } from '../../dist/protocol/reference.js';

/** The polls' seeds are fixed, so the engine stands for other generators by moving them. */
function reseeded(turn) {
  const subject = referenceSubject();
  const moved = ([name, { seed }]) => [name, { seed: (seed + turn * 1_000_003) >>> 0 }];
  const call = (op, input) =>
    subject.call(op, { ...input, streams: Object.fromEntries(Object.entries(input.streams).map(moved)) });
  return { ...subject, call };
}

test('the polls accuse the engine on none of 100 other generators, and seldom fail to decide', async ({ annotate }) => {
  const runs = [];
  for (let turn = 1; turn <= 100; turn++) runs.push(await runPolls(reseeded(turn), POLLS, { require: 'assumed' }));
  const undecided = runs.filter((cases) => cases.some(({ verdict }) => verdict === 'inconclusive')).length;
  await annotate(`${undecided} of 100 had an inconclusive case`);
  expect(runs.flat().filter(isFailure)).toEqual([]);
  expect(undecided).toBeLessThanOrEqual(5);
});

test.for(ALTERNATIVES.filter(({ patches }) => patches.some(({ file }) => !file.startsWith('battle/'))))(
  'the alternative $name passes the polls',
  async (alternative) => {
    const cases = await runPolls(patchedSubject(alternative), POLLS, { require: 'documented' });
    expect(cases.filter(({ verdict }) => verdict !== 'passed' && verdict !== 'advisory')).toEqual([]);
  },
);
