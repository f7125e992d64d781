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
import { battlesWith, HABITS } from '../support/wrong-habits.js';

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

/** The audit of each way to log these battles. The rules that fail are noted in `broken`. */
function auditsOf(played) {
  return Object.entries(WRITERS).map(([name, write]) => {
    const audit = auditEvents(played.flatMap(write));
    for (const { rule } of failures(audit)) broken[name].add(rule);
    return audit;
  });
}

test.for(SHOWN)('a full log of at most 50 levels names $name', (misreading) => {
  const few = [...battlesOf(misreading, 12)];
  const played = failures(auditEvents(few.flatMap(fullLog))).length > 5 ? few : [...battlesOf(misreading, 50)];
  const [full, five] = auditsOf(played);
  expect(failures(full)).not.toEqual([]);
  if (!UNNAMED.includes(misreading.name)) expect(full.named).toEqual([misreading.name]);
  expect(five.named.filter((name) => name !== misreading.name)).toEqual([]);
});

test.for(HABITS)('a full log breaks $rule', (habit) => {
  const [full] = auditsOf(battlesWith(habit));
  expect(failures(full).map(({ rule }) => rule)).toContain(habit.rule);
});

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
  const judged = [...new Set([...broken[name], ...brokenByTampering(logs, 4000)])].filter((rule) => held.has(rule));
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
