import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { WORLD_NAMES } from '../../dist/engine/data/catalog.js';
import { auditFiles } from '../../dist/harness/audit/files.js';
import { levelRequests } from '../../dist/harness/audit/requests.js';
import { readLevels } from '../../dist/files/game/read-levels.js';
import { gameFileOf } from '../../dist/files/game/write-level.js';
import { ruleVerdict } from '../../dist/harness/results/verdicts.js';
import { execute } from '../../dist/protocol/execute.js';
import { accusations } from '../support/audit.js';
import { scratchFolder } from '../support/cli.js';
import { asInGameFile, ORDINARY_LEVELS } from '../support/levels.js';

const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);

function auditOf(levels) {
  const found = levels.map((level, index) => ({ file: 'levels.jsonl', line: index + 1, level, oddities: [] }));
  return auditFiles(found, {}, 'assumed');
}

/** As `generate --seed` makes it: one seed for all three streams. */
function generated(world, level, seed, more = {}) {
  const streams = { designer: { seed }, materializer: { seed }, global: { seed }, ...more.streams };
  return execute('level.generate', { world, level, settings: more.settings, streams });
}

const verdictOf = ({ cases }, name) => cases.find(({ id }) => id === `audit.${name}`).verdict;

test('independent levels are pooled over worlds and numbers, whether or not they mark their leaders', () => {
  const overrides = { settings: { LeaderProbability: 0.2 } };
  const levels = [...levelRequests({ seed: 1, samples: 700, overrides })].map((input) =>
    execute('level.generate', input),
  );
  for (const audit of [auditOf(levels), auditOf(levels.map(asInGameFile))]) {
    expect(accusations(audit.cases)).toEqual(['ROSTER-09']);
    expect(verdictOf(audit, 'purchases')).toBe('passed');
    expect(audit.notes.join()).not.toMatch(/share their seeds/);
  }
});

test.for([
  ['one seed for every level of a world', () => ORDINARY_LEVELS.map((level) => generated('dino', level, 7))],
  [
    'one seed for every world and level',
    () => WORLD_NAMES.flatMap((world) => ORDINARY_LEVELS.slice(0, 30).map((level) => generated(world, level, 2))),
  ],
  [
    'the same few seeds at many levels',
    () => ORDINARY_LEVELS.slice(4, 40).flatMap((level) => upTo(12).map((seed) => generated('egypt', level, seed))),
  ],
  [
    'the level number as the seed',
    () => WORLD_NAMES.flatMap((world) => ORDINARY_LEVELS.slice(0, 40).map((level) => generated(world, level, level))),
  ],
  [
    'the same many seeds in pools of different sizes',
    () => upTo(200).flatMap((seed) => [generated('dino', 12, seed), generated('kongfu', 23, seed)]),
  ],
])('%s is noticed, and accuses nobody', ([, make]) => {
  const levels = make();
  for (const { cases, notes } of [auditOf(levels), auditOf(levels.map(asInGameFile))]) {
    expect(accusations(cases)).toEqual([]);
    expect(notes.join()).toMatch(/share their seeds/);
  }
});

test('with shared seeds, the levels of one world and number are still judged', () => {
  const settings = { LeaderProbability: 0.1 };
  const audit = auditOf(
    upTo(150).flatMap((seed) => [12, 13].map((level) => generated('egypt', level, seed, { settings }))),
  );
  expect(audit.notes.join()).toMatch(/share their seeds/);
  expect(accusations(audit.cases)).toEqual(['ROSTER-09']);
});

test.for([
  ['copies of one level', () => [...upTo(50), ...Array(300).fill(1)].map((seed) => generated('modern', 22, seed))],
  ['copies of a small level', () => [...upTo(50), ...Array(300).fill(1)].map((seed) => generated('egypt', 1, seed))],
  [
    'a global stream that always starts afresh',
    () => upTo(200).map((seed) => generated('dino', 22, seed, { streams: { global: { seed: 0 } } })),
  ],
  [
    'a designer stream that does',
    () => upTo(200).map((seed) => generated('egypt', 22, seed, { streams: { designer: { seed: 0 } } })),
  ],
])('%s: the repeats are left out, and accuse nobody', ([, make]) => {
  const { cases, notes } = auditOf(make());
  expect(accusations(cases)).toEqual([]);
  expect(notes.join()).toMatch(/count only \d\d? of/);
});

const independent = (world, level, count, settings) =>
  [...levelRequests({ seed: 5, samples: count, worlds: [world], level, overrides: { settings } })].map((input) =>
    execute('level.generate', input),
  );
const ruleIn = ({ cases }, id) => ruleVerdict(cases.filter(({ rule }) => rule === id));

test.for([1, 4])('independent levels all count at level %i, though chance repeats them', (level) => {
  const levels = independent('egypt', level, 600);
  expect(new Set(levels.map(({ waves }) => JSON.stringify(waves))).size).toBeLessThan(600);
  for (const audit of [auditOf(levels), auditOf(levels.map(asInGameFile))]) {
    expect([accusations(audit.cases), audit.notes]).toEqual([[], []]);
  }
});

test('low levels without a leader fail ROSTER-09, and copies of right ones do not', () => {
  expect(accusations(auditOf(independent('egypt', 4, 600, { LeaderProbability: 0 })).cases)).toEqual(['ROSTER-09']);
  const copied = auditOf(independent('egypt', 4, 60).flatMap((level) => Array(15).fill(level)));
  expect(accusations(copied.cases)).toEqual([]);
  expect(copied.notes.join()).toMatch(/count only \d\d of 900/);
});

test('wrong zombie levels bear out neither rule of their test, nor any whose distribution they emptied', () => {
  const levels = independent('egypt', 22, 20);
  for (const zombie of levels.flatMap(({ waves }) => waves.flatMap(({ zombies }) => zombies))) zombie.level = 9;
  const audit = auditOf(levels);
  expect(['STRENGTH-01', 'STRENGTH-02', 'ROSTER-09', 'PLAN-03'].map((id) => ruleIn(audit, id))).toEqual([
    'inconclusive',
    'failed',
    'partial',
    'passed',
  ]);
});

test.for(['eighties', 'dino', 'modern', 'egypt'])(
  'one level of %s passes no test of how often that could not have failed',
  (world) => {
    const passed = auditOf([generated(world, 36, 7)]).cases.filter(({ verdict }) => verdict === 'passed');
    expect(passed.filter(({ distribution }) => distribution?.blindSpot.includes('from 0.0% to 100.0%'))).toEqual([]);
  },
);

test('many findings of one rule are folded, and hold up the distributions that rest on it', () => {
  const levels = upTo(60).map((seed) => generated('egypt', 11, seed));
  for (const level of levels.slice(0, 30)) level.waves[3].budget = 888;
  const audit = auditOf(levels);
  expect(audit.cases.filter(({ verdict }) => verdict === 'failed')).toHaveLength(20);
  expect(audit.notes).toEqual(['PLAN-07 is broken 30 times, in 30 samples. The first 20 are kept.']);
  expect(verdictOf(audit, 'purchases')).toBe('inconclusive');
});

test("levels written in the game's format conform in every world", () => {
  const file = join(scratchFolder(), 'levels.json');
  const levels = WORLD_NAMES.flatMap((world, index) =>
    [1, 36, 101].map((level) => generated(world, level, 1000 * index + level)),
  );
  writeFileSync(file, levels.map((level) => JSON.stringify(gameFileOf(level))).join('\n'));
  const { cases } = auditFiles(readLevels(file), {}, 'assumed');
  expect(accusations(cases)).toEqual([]);
  expect(cases.find(({ id }) => id === 'audit.ROSTER-04.holds').title).toBe('It holds in 48 samples');
});

test("a game file's oddities are findings where a rule forbids them, and otherwise notes", () => {
  const level = asInGameFile(generated('egypt', 11, 1));
  level.waves[1].zombies[0].row = 2;
  const oddities = [
    { kind: 'wave-count', text: 'WaveCount is 9, but Waves lists 8' },
    { kind: 'several-spawns', wave: 3, text: 'two actions' },
  ];
  const { cases, notes } = auditFiles([{ file: 'mine.json', line: 1, level, oddities }], {}, 'documented');
  expect(cases.filter(({ expected }) => expected).map(({ rule, verdict }) => `${rule} ${verdict}`)).toEqual([
    'PLAN-03 failed',
    'ROSTER-15 advisory',
  ]);
  expect(notes).toEqual(['mine.json:1, wave 3: two actions.']);
});
