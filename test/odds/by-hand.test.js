// Every expected value here is worked out from the rules. A sample must come within twice its stated margin.
import { expect, test } from 'vitest';
import { gameWith } from '../../dist/engine/data/game.js';
import { oddsFor } from '../../dist/harness/odds/odds.js';

function oddsAt(world, level, overrides, samples = 2000) {
  const games = { game: gameWith(overrides), bundled: overrides && gameWith() };
  return oddsFor({ world, range: { min: level, max: level }, profile: 'bundled', seed: 1, samples, ...games })
    .levels[0];
}
const of = (odds, type) => odds.zombies.find((each) => each.type === type);
const rulesIn = (reasons) => reasons.flatMap(({ rules }) => rules);
const expectNear = ({ chance, margin }, right) => expect(Math.abs(chance - right)).toBeLessThan(2 * margin);

test('four picks from a pool of eight give each type one level in two', () => {
  const odds = oddsAt('dark', 49);
  for (const type of ['dark_armor1', 'dark_king', 'dark_gargantuar_danger']) expectNear(of(odds, type), 4 / 8);
  expect(of(odds, 'dark')).toMatchObject({ chance: 1 });
  // 15 waves have a flag every 5.
  expect(of(odds, 'dark_flag')).toMatchObject({ chance: 1, expected: 3, expectedMargin: 0 });
  expectNear(odds.leader, 0.4);
  // The budgets start at 100 and grow by 275, so wave 4 is the first to afford the King's 800.
  expect(of(odds, 'dark_king').usualWaves[0]).toBe(4);
});

test('a King that costs 1500 goes from 3 in 7 to 17 in 28 of level 54, through ROSTER-02', () => {
  const odds = oddsAt('dark', 54, { gameData: { zombies: { dark_king: { WavePointCost: 1500 } } } }, 5000);
  // He is the last pick in 1 of 8, and is then replaced if the Gargantuar is among the 4 of 7 left.
  expectNear(of(odds.bundled, 'dark_king'), 1 / 2 - (1 / 8) * (4 / 7));
  expect(of(odds.bundled, 'dark_gargantuar_danger').chance).toBe(1);
  // Neither costly type is picked in 15 of 70 selections, and he gets half of those.
  expectNear(of(odds, 'dark_king'), 1 / 2 + 15 / 70 / 2);
  expect(odds.changes[0]).toMatchObject({ type: 'dark_king', of: 'chance', rules: ['ROSTER-02'] });
  expect(odds.changes[0].steps.map(({ cause }) => cause)).toEqual(['high-cost', 'displaced']);
});

test("Egypt's first wave is one Mummy or one Ra, by their weights", () => {
  const gameData = { worlds: { egypt: { pool: ['ra'] } }, zombies: { mummy: { Weight: 300 }, ra: { Weight: 100 } } };
  const odds = oddsAt('egypt', 1, { gameData });
  const ra = of(odds, 'ra');
  expectNear({ ...ra.waves[0], margin: 0.02 }, 1 / 4);
  // Both cost 100, so the budgets 100, 135, 170, 205, 240 and 687 buy these, and the last wave has its flag zombie.
  expect(odds.waves.map(({ headCount }) => headCount.mean)).toEqual([1, 1, 1, 2, 2, 7]);
  expect(odds.waves.map(({ health }) => health.mean)).toEqual([1, 1, 1, 2, 2, 7].map((count) => 270 * count));
  // The final wave reserves one if none of the first seven was a Ra, and then buys five, not six.
  const unseen = (3 / 4) ** 7;
  const allRa = (1 / 4) ** 7;
  expect(Math.abs(ra.expected - (13 / 4 + unseen * (3 / 4) - allRa / 4))).toBeLessThan(2 * ra.expectedMargin);
  expect(ra.chance).toBe(1);
});

test('a type too dear for any wave comes only as a leader, with doubled health', () => {
  const gameData = { worlds: { egypt: { pool: ['egypt_gargantuar_danger'] } } };
  const odds = oddsAt('egypt', 4, { gameData, settings: { ZombieLevelBase: 1, ZombieLevelAdd: 0 } });
  const giant = of(odds, 'egypt_gargantuar_danger');
  expectNear(giant, 0.4);
  expect(rulesIn(giant.ways)).toEqual(['ROSTER-10']);
  expect(giant.usualWaves).toEqual([]);
  expect(odds.waves[0].health).toMatchObject({ min: 270, max: 270 + 2 * 3600 });
});

test('the wealth zombie and the leader cancel each other half of the time that both succeed', () => {
  const odds = oddsAt('egypt', 9, { settings: { WealthGodProbability: 0.5 } });
  expectNear(of(odds, 'endlesswealth'), 0.5 - (0.5 * 0.4) / 2);
  expectNear(odds.leader, 0.4 - (0.5 * 0.4) / 2);
  expect(odds.changes[0]).toMatchObject({ type: 'endlesswealth', rules: ['ROSTER-09'] });
});

test("level 1's one event falls evenly on the kinds of music and on the portal families", () => {
  const { music } = oddsAt('eighties', 1);
  for (const odds of music.slice(0, 4)) expectNear(odds, 1 / 4);
  expect(music[4]).toMatchObject({ music: 'jam_metal', status: 'impossible', obstacles: [{ rules: ['JAM-02'] }] });
  const modern = oddsAt('modern', 1);
  for (const odds of modern.portals) expectNear(odds, 1 / 10);
  // Dark Ages' family has two Jesters, and the portal opens in wave 5.
  const jester = of(modern, 'dark_juggler');
  expect(jester.expected).toBeCloseTo(2 * modern.portals.find(({ family }) => family === 'dark').chance);
  expect(jester.waves.filter(({ chance }) => chance > 0).map(({ wave }) => wave)).toEqual([5]);
});

test('a level of five waves has one dinosaur event, of one or two', () => {
  const { dinosaurs } = oddsAt('dino', 1, { settings: { MinWaveCount: 5 } });
  for (const odds of dinosaurs) expectNear(odds, 1 / 5);
  expect(dinosaurs.reduce((sum, { expected }) => sum + expected, 0)).toBeCloseTo(1.5, 1);
});

test.each([
  ['egypt', 3, 'egypt_gargantuar_danger', {}, ['ROSTER-05', 'ROSTER-09']],
  ['egypt', 9, 'egypt_gargantuar_danger', { LeaderProbability: 0 }, ['ROSTER-05', 'ROSTER-09']],
  ['egypt', 9, 'egypt_gargantuar_danger', { LeaderMinWaveCost: 1500 }, ['ROSTER-05', 'ROSTER-10']],
  ['egypt', 9, 'ra', { ZombieTypeCount: 0 }, ['ROSTER-01']],
  ['egypt', 51, 'ra', { ZombieTypeCount: 1 }, ['ROSTER-02']],
  ['modern', 1, 'dark_wizard', { MinWaveCount: 4 }, ['MODERN-02']],
])('in %s %i, %s is impossible with %j', (world, level, type, settings, rules) => {
  const odds = of(oddsAt(world, level, { settings }, 100), type);
  expect(odds).toMatchObject({ status: 'impossible', chance: 0, margin: 0, ways: [] });
  expect(rulesIn(odds.obstacles)).toEqual(rules);
});

test('a type that is only very rare is never seen, and not impossible', () => {
  const zombies = { egypt_gargantuar_danger: { Weight: 1 }, mummy: { Weight: 1e6, WavePointCost: 101 } };
  const giant = of(oddsAt('egypt', 4, { gameData: { zombies } }, 500), 'egypt_gargantuar_danger');
  expect(giant).toMatchObject({ status: 'never-seen', chance: 0 });
  expect(giant.margin).toBeCloseTo(1.96 ** 2 / (500 + 1.96 ** 2), 6);
});

test('a type of weight 0 comes once, if the final wave has more than its cost', () => {
  const withCost = (WavePointCost) => ({ gameData: { zombies: { ra: { Weight: 0, WavePointCost } } } });
  const ra = of(oddsAt('egypt', 49, withCost(100), 500), 'ra');
  expect([ra.expected, ra.waves.at(-1).chance, rulesIn(ra.ways)]).toEqual([ra.chance, ra.chance, ['ROSTER-06']]);
  expect(of(oddsAt('egypt', 1, withCost(687), 100), 'ra').status).toBe('impossible');
  expect(of(oddsAt('egypt', 1, withCost(686), 100), 'ra').status).not.toBe('impossible');
});

test.each([
  ['a smaller selection', { settings: { ZombieTypeCount: 2 } }, 'chance', 'ROSTER-01'],
  [
    'a price past every budget',
    { gameData: { zombies: { dark_king: { WavePointCost: 90_000 } } } },
    'chance',
    'ROSTER-06',
  ],
  ['a higher weight', { gameData: { zombies: { dark_king: { Weight: 20_000 } } } }, 'expected', 'ROSTER-04'],
])('%s is put down to its rule', (_, overrides, what, rule) => {
  const change = oddsAt('dark', 29, overrides, 1000).changes.find(({ type }) => type === 'dark_king');
  expect([change.of, change.rules[0]]).toEqual([what, rule]);
});

test('a type that leaves the pool is put down to the picks alone, though it no longer leads or goes unbought', () => {
  const { changes } = oddsAt('egypt', 4, { gameData: { worlds: { egypt: { pool: ['ra'] } } } });
  expect(changes.find(({ type }) => type === 'egypt_gargantuar_danger').rules).toEqual(['ROSTER-01']);
});

test('a mod that moves every draw and no chance changes nothing', () => {
  const gameData = { worlds: { dark: { pool: gameWith().catalog.worlds.get('dark').pool.toReversed() } } };
  expect(oddsAt('dark', 29, { gameData }, 1000).changes).toEqual([]);
});
