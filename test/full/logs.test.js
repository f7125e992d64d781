// The figures of play logs in docs/figures.md.
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ALTERNATIVES } from '../../dist/harness/diagnose/catalog.js';
import { oracle, scratchFolder } from '../support/cli.js';
import { gameWith, playBattle } from '../support/games.js';
import { assortedBattles, brokenByTampering, falseAccusations, falseFindings } from '../support/log-sweeps.js';
import { auditEvents, failures, fiveEvents, fullLog, textOf } from '../support/logs.js';
import { battlesOf, SHOWN, UNNAMED } from '../support/wrong-games.js';

const battles = (count, first = 0) => Array.from({ length: count }, (_, seed) => playBattle(right, first + seed));
const right = gameWith();

test('no finding in 10,000 right battles, each logged whole and in a random way', () => {
  expect(falseFindings(right, 10_000)).toEqual([]);
});

test('no accusation of 250 right levels in one file, in any of 14 random ways to log them', () => {
  const played = battles(250, 20_000);
  expect(Array.from({ length: 14 }, (_, seed) => falseAccusations(played, seed)).flat()).toEqual([]);
});

test.for(ALTERNATIVES)('a game that could be right is not accused: $name', ({ rule, patches }) => {
  const worlds = {
    JAM: 'eighties',
    DINO: 'dino',
    MODERN: 'modern',
    PORTAL: 'modern',
    KING: 'dark',
    STEAM: 'steam',
    SMOKE: 'steam',
    PIPE: 'steam',
  };
  expect(falseFindings(gameWith(patches), 6, 0, { world: worlds[rule.split('-')[0]] })).toEqual([]);
});

const WRITERS = { fullLog, fiveEvents };
const broken = { fullLog: new Set(), fiveEvents: new Set() };

test.for(SHOWN)('a full log of at most 50 levels names $name', (misreading) => {
  const few = [...battlesOf(misreading, 12)];
  const played = failures(auditEvents(few.flatMap(fullLog))).length > 5 ? few : [...battlesOf(misreading, 50)];
  const audits = Object.entries(WRITERS).map(([name, write]) => {
    const audit = auditEvents(played.flatMap(write));
    for (const { rule } of failures(audit)) broken[name].add(rule);
    return audit;
  });
  expect(failures(audits[0])).not.toEqual([]);
  if (!UNNAMED.includes(misreading.name)) expect(audits[0].named).toEqual([misreading.name]);
});

/** Faults that run through a whole log, each as a change to `created`. */
const HABITS = [
  ({ marker, type, level }, own) =>
    marker >= 0 && !type.endsWith('flag') && { level: Math.max(level, own.at(-1)), body: undefined, helmet: undefined },
  ({ type }) => ['pirate', 'invisible_plane'].includes(type) && { row: type === 'pirate' ? 2 : 1, x: undefined },
];

function withHabit(habit, [heading, ...events]) {
  const levels = events.flatMap(({ event, level }) => (event === 'created' ? level : [])).sort((a, b) => a - b);
  return [
    heading,
    ...events.map((event) => (event.event === 'created' ? { ...event, ...habit(event, levels) } : event)),
  ];
}

// A rule counts if right logs bear it out, and a misreading above or a tampered log breaks it.
test.for([
  ['fullLog', 100],
  ['fiveEvents', 40],
])('%s judges at least %i documented rules', ([name, least]) => {
  const logs = assortedBattles(right, 66).map(WRITERS[name]);
  const held = new Set(
    auditEvents(logs.flat()).cases.flatMap(({ rule, verdict, grade }) =>
      verdict === 'passed' && grade === 'documented' ? rule : [],
    ),
  );
  const byHabit = HABITS.flatMap((habit) => failures(auditEvents(logs.flatMap((log) => withHabit(habit, log))))).map(
    ({ rule }) => rule,
  );
  const judged = [...new Set([...broken[name], ...byHabit, ...brokenByTampering(logs, 4000)])].filter((rule) =>
    held.has(rule),
  );
  console.log(
    `${name}: ${judged.length} documented rules; borne out and not broken: ${[...held].filter((rule) => !judged.includes(rule)).join(' ')}`,
  );
  expect(judged.length).toBeGreaterThanOrEqual(least);
});

test('a log of 500 MB is audited in a heap of 512 MB', async () => {
  const log = join(scratchFolder(), 'play.log');
  for (let seed = 0, size = 0; size < 500 * 2 ** 20; seed++) {
    const text = textOf(fullLog(playBattle(right, seed, { tickRate: 5, level: 41 + 5 * (seed % 20) })));
    appendFileSync(log, text);
    size += text.length;
  }
  const { exitCode, stderr } = await oracle(['audit', log], { env: { NODE_OPTIONS: '--max-old-space-size=512' } });
  expect({ exitCode, stderr }).toEqual({ exitCode: 0, stderr: '' });
});
