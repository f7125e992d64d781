import { expect, test } from 'vitest';
import { gameWith } from '../../dist/engine/data/game.js';
import { oddsFor } from '../../dist/harness/odds/odds.js';

const SEEDS = Array.from({ length: 200 }, (_, index) => index + 1);
const oddsAt = (level, seed, games) =>
  oddsFor({ world: 'dark', range: { min: level, max: level }, samples: 500, seed, ...games }).levels[0];

test('a stated margin covers the true chance about 19 times in 20', () => {
  const covered = SEEDS.flatMap((seed) =>
    oddsAt(54, seed, { game: gameWith() })
      .zombies.filter(({ cost, ways }) => cost > 100 && cost < 1500 && ways[0].cause === 'purchase')
      .map(({ chance, margin }) => Math.abs(chance - 3 / 7) <= margin),
  );
  const share = covered.filter(Boolean).length / covered.length;
  console.log(`${covered.filter(Boolean).length} of ${covered.length} margins cover 3/7`);
  // Three standard errors either side of 95%.
  expect(share).toBeGreaterThan(0.93);
  expect(share).toBeLessThan(0.975);
});

test('a mod that only reorders a pool is all but never said to change anything', () => {
  const pool = gameWith().catalog.worlds.get('dark').pool.toReversed();
  const games = { game: gameWith({ gameData: { worlds: { dark: { pool } } } }), bundled: gameWith() };
  const accused = SEEDS.filter((seed) => oddsAt(54, seed, games).changes.length > 0);
  console.log(`${accused.length} of ${SEEDS.length} runs list a change`);
  expect(accused.length).toBeLessThanOrEqual(1);
});
