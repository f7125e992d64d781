import { expect, test } from 'vitest';
import { POLLS } from '../../dist/harness/chapters/polls.js';
import { runPolls } from '../../dist/harness/polls/run.js';
import { referenceSubject } from '../../dist/protocol/reference.js';
import { foreignSubject } from '../support/audit.js';
import { variant } from '../support/check.js';
import { oracle } from '../support/cli.js';
import { stuckSubject } from '../support/stuck-draws.js';

const run = (subject, polls = POLLS, options = {}) => runPolls(subject, polls, { require: 'documented', ...options });
const named = (name) => POLLS.filter(({ id }) => id === `poll.${name}`);
const verdictsOf = (cases) => [...new Set(cases.map(({ verdict }) => verdict))];
const declaring = (hello, subject = referenceSubject()) => ({ ...subject, hello: { ...subject.hello, ...hello } });
const answering = (reply) => ({ ...referenceSubject(), call: async () => reply });

test('the engine passes every poll on few requests, and no two cases share an ID', async () => {
  const subject = referenceSubject();
  let requests = 0;
  const cases = await run({ ...subject, call: (op, input) => (requests++, subject.call(op, input)) });
  expect(verdictsOf(cases)).toEqual(['passed']);
  expect(new Set(cases.map(({ id }) => id)).size).toBe(POLLS.flatMap(({ distributions }) => distributions).length);
  expect(requests).toBeLessThan(400);
});

test.for([
  ['a generator of its own', declaring({ generator: 'own', accepts: ['seed'] }, foreignSubject())],
  ['tapes alone', declaring({ accepts: ['tape'], operations: ['level.generate'] })],
])('so does one with %s, as far as it can be asked', async ([, subject]) => {
  expect(verdictsOf(await run(subject)).sort()).toEqual(['passed', 'unsupported']);
});

test.for([
  ['level.generate.late-portals', 'MODERN-07', 'subset pick', 'always the highest', 'MODERN-01'],
  ['level.generate.early-dinosaurs', 'DINO-02', 'first event', 'never the highest', 'DINO-02'],
  ['level.generate.loot', 'LOOT-03', 'loot count', 'never the highest', 'LOOT-03'],
  ['level.generate.both-extras', 'ROSTER-11', 'wealth or leader', 'always the highest', 'ROSTER-09'],
  ['roster.select.picks', 'ROSTER-01', 'pool pick', 'never the highest', 'ROSTER-01'],
  ['jam.apply.late', 'JAM-07', 'replacement type', 'always the lowest', 'JAM-07'],
])('%s sees that the draw for %s, %s, is %s', async ([name, rule, purpose, fault, blamed]) => {
  const cases = await run(stuckSubject([rule, purpose], fault), named(name));
  expect([...new Set(cases.filter(({ verdict }) => verdict === 'failed').map(({ rule }) => rule))]).toEqual([blamed]);
});

test('an outcome outside the range fails, an error is one case, and nothing empty passes', async () => {
  const families = named('modern.families.four');
  expect(await run(answering({ output: { subset: ['moon'] } }), families)).toMatchObject([
    { verdict: 'failed', expected: 'anything else: 0.0%' },
  ]);
  expect(verdictsOf(await run(answering({ output: { subset: [] } }), families))).toEqual(['inconclusive']);
  const crashed = await run(answering({ fault: { message: 'it crashed' } }), named('dino.plan.early'));
  expect(crashed.map(({ verdict }) => verdict)).toEqual(['errored', 'inconclusive', 'inconclusive', 'inconclusive']);
});

test('--ignore masks a distribution', async () => {
  const subject = stuckSubject(['DINO-02', 'first event'], 'always the lowest');
  const cases = await run(subject, named('level.generate.early-dinosaurs'), { ignore: ['timing'] });
  expect(cases.map(({ verdict }) => verdict)).toEqual(['unsupported', 'passed']);
});

test('check tells how often it saw what, and its command repeats that', async () => {
  const adapter = variant({
    patched: 'always-the-first-families',
    hello: { operations: ['level.generate'], generator: 'own' },
  });
  const check = async (...filter) =>
    JSON.parse((await oracle(['check', '--json', ...filter, '--', ...adapter])).stdout);
  const id = 'poll.level.generate.late-portals+portal-family';
  const [byRule, byCase] = [await check('--rule', 'MODERN-01'), await check('--case', id)].map(({ cases }) =>
    cases.find((result) => result.id === id),
  );
  expect(byRule).toMatchObject({
    verdict: 'failed',
    rule: 'MODERN-01',
    again: expect.stringContaining(`--case ${id}`),
  });
  expect(byCase).toEqual(byRule);
});
