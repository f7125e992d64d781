import { describe, expect, test } from 'vitest';
import { gameWith } from '../../dist/engine/data/game.js';
import { inspect, inspectLevel } from '../../dist/harness/chapters/inspect.js';
import { asInGameFile, levelWhere } from '../support/levels.js';

const leaderWave = (level) => level.waves.find((wave) => wave.zombies.some(({ leader }) => leader));
const unled = (level) => !leaderWave(level);
const has =
  (...types) =>
  (level) =>
    unled(level) && types.every((type) => level.types.includes(type));
const zombies = (level, ...types) => types.map((type) => ({ type, level, leader: false }));
const basics = (count, type = 'mummy') => Array(count).fill(type);
const firstWith = (level, key) => level.waves.find((wave) => wave[key]?.length > 0);
const rename = (level, from, to) =>
  Object.assign(level, JSON.parse(JSON.stringify(level).replaceAll(`"${from}"`, `"${to}"`)));
const record = (level, id) => level.lootRecords.find((record) => record.id === id);

// Level 11 has budgets 100, 185, 270, 887 (flag), 440, 525, 610, 1737 (flag and final), and zombies of level 2.
const EGYPT = { world: 'egypt', level: 11 };
// Level 6 has seven waves: a flag wave of 700 in fourth place, and a final wave of 1150 that is no flag wave.
const SHORT = { world: 'egypt', level: 6 };
// Only the basic type can be bought, so a wave can be refilled by hand.
const PLAIN = { ...EGYPT, settings: { ZombieTypeCount: 0 } };
const JAM = { world: 'eighties', level: 51 };
const DINO = { world: 'dino', level: 21 };
const MODERN = { world: 'modern', level: 31 };
const STEAM = { world: 'steam', level: 67 };
const LOOT = { ...EGYPT, lootRecords: [] };

const jamWave = (level) => level.waves.find((wave) => wave.jam === 'jam_punk' && wave.zombies.length > 9);
const showsJam = (level) => unled(level) && !level.types.includes('eighties_punk') && jamWave(level);
const showsRap = (level) => level.waves.some((wave) => wave.jam === 'jam_rap' && wave.zombies.length > 4);
const fill = (wave, budget) => void (wave.zombies = zombies(2, ...basics(Math.floor(budget / 100))));

function withoutType(level, type) {
  for (const wave of level.waves) {
    wave.zombies = wave.zombies.flatMap((zombie) => (zombie.type === type ? zombies(2, ...basics(2)) : [zombie]));
  }
}

/** [what is wrong, the rule, words that the finding must have, the request, the corruption, which level suits] */
// prettier-ignore
const WHOLE = [
  ['another world', 'DATA-01', /the world egypt dark/, EGYPT, (level) => (level.world = 'dark')],
  ['another level', 'PLAN-01', /level 11 level 12/, EGYPT, (level) => (level.level = 12)],
  ['the waves of another profile', 'PLAN-03', /8 waves at level 11 6, as under the gameplay/, EGYPT, (level) => Object.assign(level, levelWhere({ ...EGYPT, settings: { MinWaveCount: 6, WaveAddEach: 0 } }).level)],
  ['other base points', 'PLAN-04', /wave 2 a budget of 185 190/, EGYPT, (level) => (level.waves[1].budget = 190)],
  ['the local increment', 'PLAN-05', /wave 2 a budget of 185 175/, { ...EGYPT, world: 'tale' }, (level) => Object.assign(level, levelWhere({ world: 'tale', level: 11, settings: { BasePointIncrementPerWave: 20 } }).level)],
  ['another flag spacing', 'PLAN-06', /spacing of 4 for 8 waves 3/, EGYPT, (level) => (level.flagSpacing = 3)],
  ['a flag wave rounded up', 'PLAN-07', /wave 4 a budget of 887 .* 888/, EGYPT, (level) => (level.waves[3].budget = 888)],
  ['a short group without its boost', 'PLAN-08', /wave 7 a budget of 1150 .* 460/, SHORT, (level) => (level.waves[6].budget = 460)],
  ['a short group ending in a flag wave', 'PLAN-08', /wave 7 not a flag wave/, SHORT, (level) => (level.waves[6].flag = true)],
  ['no final wave', 'PLAN-08', /wave 8 the final wave/, EGYPT, (level) => (level.waves[7].final = false)],
  ['two boosts, and spent', 'PLAN-09', /wave 8 a budget of 1737 .* 4342/, PLAIN, ({ waves }) => fill(waves[7], (waves[7].budget = 4342))],
  ['a boost that carries over', 'PLAN-10', /wave 5 a budget of 440 972/, EGYPT, (level) => (level.waves[4].budget = 972)],
  ['a flag zombie too early', 'PLAN-11', /wave 2 no flag zombie/, EGYPT, (level) => (level.waves[1].flagZombie = 'mummy_flag')],
  ["another world's flag zombie", 'PLAN-11', /wave 4 .*mummy_flag dark_flag/, EGYPT, (level) => (level.waves[3].flagZombie = 'dark_flag')],
  ['a flag zombie in the roster', 'PLAN-11', /wave 4 .* in the roster/, EGYPT, (level) => level.waves[3].zombies.push(...zombies(2, 'mummy_flag'))],
  ['flag zombies that are paid for', 'PLAN-11', /487 of 887 points left/, PLAIN, ({ waves }) => [3, 7].map((index) => waves[index].zombies.splice(0, 4))],

  ['a type picked twice', 'ROSTER-01', /4 different entries/, EGYPT, (level) => level.types.push(level.types[1])],
  ['no basic type', 'ROSTER-01', /mummy and 4/, EGYPT, (level) => rename(level, 'mummy', 'ra'), (level) => !level.types.includes('ra')],
  ["another world's type", 'ROSTER-01', /wave 1 .*pool of egypt dark/, EGYPT, (level) => (level.waves[0].zombies[0].type = 'dark')],
  ['a type that was not selected', 'ROSTER-01', /wave 1 one of .* ra$/, EGYPT, (level) => (level.waves[0].zombies[0].type = 'ra'), (level) => !level.types.includes('ra')],
  ['no high-cost type', 'ROSTER-02', /1500 or more, above level 50/, { world: 'egypt', level: 51 }, (level) => Object.assign(level, levelWhere({ world: 'egypt', level: 51, settings: { BigZombieSureExistLevel: 60 } }, ({ types }) => !types.includes('egypt_gargantuar_danger')).level)],
  ['overspending', 'ROSTER-04', /wave 2 at most 185 points spent 200/, PLAIN, (level) => fill(level.waves[1], 200)],
  ['a weightless purchase', 'ROSTER-04', /wave 1 .*Weight ra, with 0/, { ...EGYPT, gameData: { zombies: { ra: { Weight: 0 } } } }, (level) => (level.waves[0].zombies[0].type = 'ra'), has('ra')],
  ['points left over', 'ROSTER-05', /wave 3 fewer than 100 .* 170 of 270/, PLAIN, (level) => fill(level.waves[2], 100)],
  ['no reservation', 'ROSTER-06', /wave 8 mummy_armor1, reserved/, EGYPT, (level) => withoutType(level, 'mummy_armor1'), (level) => has('mummy_armor1')(level) && !has('egypt_gargantuar_danger')(level)],
  ['two leaders', 'ROSTER-09', /at most one leader/, EGYPT, (level) => level.waves[0].zombies.push(leaderWave(level).zombies.at(-1)), leaderWave],
  ['a leader at level 3', 'ROSTER-09', /wave 1 no leader before level 4/, { ...EGYPT, level: 3 }, (level) => level.waves[0].zombies.push({ type: 'pharaoh', level: 1, leader: true }), has('pharaoh')],
  ['a wealth zombie', 'ROSTER-09', /wave 1 no wealth zombie at a probability of 0/, EGYPT, (level) => level.waves[0].zombies.push(...zombies(2, 'endlesswealth')), unled],
  ['no leader where one is certain', 'ROSTER-09', /probability of 1/, { ...EGYPT, settings: { LeaderProbability: 1 } }, (level) => leaderWave(level).zombies.pop()],
  ['a cheap leader', 'ROSTER-10', /more than 100 mummy, which costs 100/, EGYPT, (level) => (leaderWave(level).zombies.at(-1).type = 'mummy'), leaderWave],
  ['a leader in front', 'ROSTER-10', /at the end of its wave .* zombie 1 of/, EGYPT, (level) => leaderWave(level).zombies.reverse(), leaderWave],
  ['a leader that is paid for', 'ROSTER-10', /wave 3 .*as if the leader/, EGYPT, (level) => (level.waves[2].zombies = [{ type: 'explorer', level: 2, leader: true }]), has('explorer')],
  ['a zombie too strong', 'STRENGTH-02', /wave 1 zombies of level 2 at level 11 level 3/, EGYPT, (level) => (level.waves[0].zombies[0].level = 3)],
  ['too much plant food', 'FOOD-02', /1 plant food in all at level 11 2/, EGYPT, (level) => (level.waves[7].plantFood = 1)],
  ['plant food in the second flag wave', 'FOOD-03', /wave 4 .*1 in wave 8/, EGYPT, ({ waves }) => ([waves[3].plantFood, waves[7].plantFood] = [0, 1])],

  ['dinosaurs in Egypt', 'DATA-01', /wave 3 no dinosaurs in egypt/, EGYPT, (level) => level.waves[2].dinos.push({ type: 'raptor', row: 0 })],
  ['a pipe in Egypt', 'DATA-01', /no pipes in egypt/, EGYPT, (level) => level.pipes.push({ row: 0, entryColumn: 6, exitColumn: 4, damage: 30 })],
  ['a ballad', 'JAM-02', /jam_ballad$/, JAM, (level) => (firstWith(level, 'jam').jam = 'jam_ballad')],
  ['metal at level 6', 'JAM-02', /at level 6 jam_metal$/, { ...JAM, level: 6 }, (level) => rename(rename(level, 'jam_punk', 'jam_metal'), 'eighties_punk', 'eighties_gargantuar_danger'), (level) => !level.types.includes('eighties_punk') && firstWith(level, 'jam').jam === 'jam_punk'],
  ['more music than the subset holds', 'JAM-03', /at most 2 at level 1 3/, { ...JAM, level: 1, settings: { MinWaveCount: 15, StartingPoints: 0, BasePointIncrementPerWave: 0, BasePointIncrementPerLevel: 0 } }, (level) => level.waves.filter(({ jam }) => jam).forEach((wave, index) => (wave.jam = ['jam_pop', 'jam_punk', 'jam_rap'][index % 3]))],
  ['no Jam', 'JAM-06', /first event in wave 2 or 3/, JAM, (level) => Object.assign(level, levelWhere({ world: 'egypt', level: 51, gameData: { worlds: { egypt: gameWith().catalog.worlds.get('eighties') } } }).level, { world: 'eighties' })],
  ["another music's type", 'JAM-07', /eighties_glitter as the replacement for jam_pop/, JAM, (level) => (jamWave(level).jam = 'jam_pop'), (level) => showsJam(level) && !level.types.includes('eighties_glitter')],
  ['both of the rap types', 'JAM-07', /one replacement type/, JAM, (level) => level.waves.find((wave) => wave.jam === 'jam_rap' && wave.zombies.length > 4).zombies.splice(-2, 2, ...zombies(6, 'eighties_mc', 'eighties_breakdancer')), showsRap],
  ['too many replaced', 'JAM-08', /5, 6 or 7 replaced at level 51 8 of/, JAM, (level) => jamWave(level).zombies.splice(-8, 8, ...zombies(6, ...basics(8, 'eighties_punk'))), showsJam],
  ['replacements in front', 'JAM-09', /at the end of the wave/, JAM, (level) => jamWave(level).zombies.reverse(), showsJam],
  ['replacements of a fresh level', 'JAM-09', /level 6 at level 51 level 1/, JAM, (level) => jamWave(level).zombies.slice(-5).forEach((zombie) => (zombie.level = 1)), showsJam],
  ['a replacement that leads', 'JAM-10', /no leader among/, JAM, (level) => (jamWave(level).zombies.at(-1).leader = true), showsJam],
  ['replacements that are added', 'JAM-10', /as many instructions as 385 points/, JAM, (level) => (level.waves[1].zombies = zombies(6, ...basics(3, 'eighties'), ...basics(5, 'eighties_punk'))), (level) => showsJam(level) && level.waves[1].jam === 'jam_punk'],

  ['an unknown dinosaur', 'DINO-01', /dodo$/, DINO, (level) => firstWith(level, 'dinos').dinos.forEach((dino) => (dino.type = 'dodo'))],
  ['dinosaurs that stop early', 'DINO-02', /no such event in 10 waves/, DINO, (level) => level.waves.slice(-2).forEach((wave) => (wave.dinos = []))],
  ['two dinosaur types at once', 'DINO-03', /one dinosaur type/, DINO, (level) => (firstWith(level, 'dinos').dinos[0].type = 'stego'), (level) => firstWith(level, 'dinos').dinos[0].type !== 'stego'],
  ['too many dinosaurs', 'DINO-03', /count of 1 or 2 at level 1 3/, { ...DINO, level: 1 }, (level) => (firstWith(level, 'dinos').dinos = [0, 1, 2].map((row) => ({ type: 'stego', row })))],
  ['two dinosaurs in a row', 'DINO-04', /different rows out of 0, 1, 2, 3, 4/, DINO, (level) => firstWith(level, 'dinos').dinos.forEach((dino) => (dino.row = 2))],
  ['a row used again before the refill', 'DINO-04', /different rows out of (\d, ){3}\d rows/, { ...DINO, level: 1, settings: { MinWaveCount: 10 } }, (level) => (level.waves.findLast((wave) => wave.dinos.length).dinos[0].row = firstWith(level, 'dinos').dinos[0].row), (level) => level.waves.flatMap((wave) => wave.dinos).length === 2],
  ['more families than the subset holds', 'MODERN-01', /at most 1 at level 1 2/, { ...MODERN, level: 1, settings: { MinWaveCount: 10 } }, (level) => ([level.waves[4].portals[0].family, level.waves[8].portals[0].family] = ['dark', 'west'])],
  ['portals a wave early', 'MODERN-02', /wave 4 the first event in wave 5/, { ...MODERN, level: 1 }, ({ waves }) => ([waves[3].portals, waves[4].portals] = [waves[4].portals, []])],
  ['too few portals', 'MODERN-03', /count of 3 or 4 at level 31 2/, MODERN, (level) => firstWith(level, 'portals').portals.splice(2)],
  ['a portal too far in', 'MODERN-03', /column of 5 or 6 at level 31 4/, MODERN, (level) => (firstWith(level, 'portals').portals[0].column = 4)],
  ['two portals in a row', 'MODERN-04', /different rows/, MODERN, (level) => firstWith(level, 'portals').portals.forEach((portal) => (portal.row = 1))],
  ['a hole short', 'STEAM-01', /holes 2 at level 67 1/, STEAM, (level) => level.smokeHoles.pop()],
  ['a pipe short', 'STEAM-02', /pipes 3 at level 67 2/, STEAM, (level) => level.pipes.pop()],
  ['a hole in the top row', 'STEAM-03', /row 0 column 5/, STEAM, (level) => (level.smokeHoles[1].row = 0)],
  ['a pipe that ends early', 'STEAM-03', /from column 6 to 5/, STEAM, (level) => (level.pipes[1].exitColumn = 5)],
  ['smoke that starts sooner', 'STEAM-04', /row 1 25 at level 67.* 20$/, STEAM, (level) => (level.smokeHoles[0].startTime = 20)],
  ['a gentle pipe', 'STEAM-05', /76.67 at level 67.* 75$/, STEAM, (level) => (level.pipes[0].damage = 75)],

  ['no lootRecords', 'LOOT-01', /no lootRecords/, LOOT, (level) => delete level.lootRecords],
  ['a whole length', 'LOOT-01', /Gold1 a length played of 3.3333 4/, LOOT, (level) => (record(level, 'Gold1').played = 4)],
  ['a lost record', 'LOOT-02', /Diamond2/, LOOT, (level) => level.lootRecords.pop()],
  ['a period too many', 'LOOT-03', /Gold1 a next scheduling point of 20 40/, LOOT, (level) => (record(level, 'Gold1').nextScheduling = 40)],
  ['a drop past its period', 'LOOT-03', /Gold1 as the next drop.* to 20 25/, LOOT, (level) => (record(level, 'Gold1').nextDrop = 25)],
  ['drops that vanish', 'LOOT-03', /silver, for the drops that fell due 0/, LOOT, (level) => (level.loot = level.loot.filter(({ loot }) => loot !== 'silver'))],
  ['loot on nobody', 'LOOT-05', /zombie 100, which is not there/, LOOT, (level) => (level.loot[0].zombie = 99)],
  ['two loot on one zombie', 'LOOT-05', /at most one loot/, LOOT, ({ loot }) => Object.assign(loot[1], { wave: loot[0].wave, zombie: loot[0].zombie })],
];

/** The same kinds of fault, in a level with no types, budgets or leader marks. */
// prettier-ignore
const HIDDEN = [
  ['two boosts', 'PLAN-09', /wave 8 a budget of 1737 spending that fits a budget of 4342/, PLAIN, (level) => fill(level.waves[7], 4342)],
  ['a short group without its boost', 'PLAN-08', /wave 7 a budget of 1150 .* 460/, { ...PLAIN, level: 6 }, (level) => fill(level.waves[6], 460)],
  ['a fifth pick', 'ROSTER-01', /4 different entries/, EGYPT, (level) => (level.waves[0].zombies[0].type = 'ra'), (level) => !['ra', 'egypt_gargantuar_danger'].some((type) => level.types.includes(type))],
  ['no high-cost type', 'ROSTER-02', /1500 or more/, { world: 'egypt', level: 51 }, (level) => level.waves.forEach((wave) => (wave.zombies = wave.zombies.flatMap((zombie) => (zombie.type.includes('gargantuar') ? zombies(6, ...basics(15)) : zombie)))), unled],
  ['overspending that no leader explains', 'ROSTER-04', /wave 2 at most 185/, EGYPT, (level) => fill(level.waves[1], 200)],
  ['a type that never comes', 'ROSTER-06', /all 5 selected types/, { ...EGYPT, level: 21 }, (level) => (withoutType(level, 'mummy_armor1'), level.waves.forEach((wave) => wave.zombies.forEach((zombie) => (zombie.level = 3)))), has('mummy_armor1', 'egypt_gargantuar_danger')],
  ['two unmarked leaders', 'ROSTER-09', /pharaoh in wave 1, pharaoh in wave 2, each beyond/, EGYPT, ({ waves }) => [0, 1].map((index) => waves[index].zombies.push(...zombies(2, 'pharaoh'))), has('pharaoh')],
];

function expectOnly(findings, rule, words) {
  expect([...new Set(findings.map((finding) => finding.rule))]).toEqual([rule]);
  expect(findings.map(({ where, expected, actual }) => `${where} ${expected} ${actual}`)[0]).toMatch(words);
}

test.for(WHOLE)('%s breaks %s, and nothing else', ([, rule, words, request, corrupt, suits]) => {
  const { input, level } = levelWhere(request, suits);
  corrupt(level);
  expectOnly(inspect('level.generate', input, level).findings, rule, words);
});

test.for(HIDDEN)('in a game file, %s breaks %s', ([, rule, words, request, corrupt, suits]) => {
  const { input, level } = levelWhere(request, suits);
  corrupt(level);
  expectOnly(inspectLevel({ ...gameWith(input), shown: asInGameFile(level) }).seen.findings, rule, words);
});

describe('what only a weaker rule forbids is no finding', () => {
  const rows =
    (...events) =>
    (level) =>
      level.waves.forEach(
        (wave, index) =>
          (wave.dinos =
            index >= 2 && index % 2 === 0 ? events[index / 2 - 1].map((row) => ({ type: 'stego', row })) : []),
      );
  test.for([
    ['another order of types (ROSTER-08)', EGYPT, (level) => level.types.reverse()],
    [
      'another order of purchases (ROSTER-12)',
      EGYPT,
      (level) => level.waves.forEach((wave) => wave.zombies.reverse()),
      unled,
    ],
    ['no flag zombies (PLAN-12)', EGYPT, (level) => level.waves.forEach((wave) => (wave.flagZombie = null))],
    [
      'a leader that counts as bought (ROSTER-13)',
      EGYPT,
      (level) => (
        withoutType(level, 'mummy_armor1'),
        level.waves[0].zombies.push({ type: 'mummy_armor1', level: 2, leader: true })
      ),
      has('mummy_armor1'),
    ],
    ['damage that is not rounded (STEAM-06)', STEAM, (level) => (level.pipes[0].damage = 76.666664)],
    ['a refill that keeps the rows left (DINO-06)', DINO, rows([0, 1, 2], [3, 3, 0], [1, 2, 4], [0, 1, 2])],
  ])('%s', ([, request, change, suits]) => {
    const { input, level } = levelWhere(request, suits);
    change(level);
    expect(inspect('level.generate', input, level).findings).toEqual([]);
  });
});

test('a level says which rules it cannot show', () => {
  const { level } = levelWhere(STEAM);
  const { checked, unchecked } = inspectLevel({ ...gameWith(), shown: asInGameFile(level) }).seen;
  expect(unchecked.get('STEAM-01')).toBe('smoke holes are not shown');
  expect(checked).not.toContain('STEAM-01');
  expect(checked).toContain('STEAM-02');
  expect([...checked, ...unchecked.keys()]).not.toContain('JAM-06');
});

test('a Boss level and a level past the last are findings', () => {
  const rulesAt = (level) =>
    inspectLevel({ ...gameWith(), shown: { level, waves: [] } }).seen.findings.map(({ rule }) => rule);
  expect([rulesAt(50), rulesAt(151)]).toEqual([['PLAN-02'], ['PLAN-01']]);
});
