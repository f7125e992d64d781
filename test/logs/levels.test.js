import { expect, test } from 'vitest';
import { auditEvents, failures, onLog } from '../support/logs.js';
import { lateWave, levelOne, lineOf } from './level-one.js';

const found = (log) => failures(auditEvents(log)).map(({ rule, line }) => `${rule} at ${line}`);
const holding = (log) => auditEvents(log).cases.flatMap(({ rule, verdict }) => (verdict === 'passed' ? rule : []));
const upTo = (log, time) => log.filter((event) => event.time <= time);
const waveAlone = (log, from, to) => [
  log[0],
  ...log.filter(({ time, event }) => time >= from && time <= to && event !== 'died'),
];

test('a finding gives the file, the line, the rule and the numbers', () => {
  expect(failures(auditEvents(lateWave()))).toMatchObject([
    {
      rule: 'CLOCK-02',
      file: 'play.log',
      line: 6,
      expected: 'at most 25 s',
      actual: 'wave 3 came 31.2 s after wave 2',
    },
  ]);
});

test('a right level may stop at any line', () => {
  const log = levelOne();
  expect(log.flatMap((_, index) => found(log.slice(0, index + 1)))).toEqual([]);
});

test.for([
  ['spends too much', { 2: ['mummy_armor1'] }, 'ROSTER-04', 2],
  ['leaves too much', { 5: ['mummy'] }, 'ROSTER-05', 5],
  ["holds another world's type", { 3: ['dark'] }, 'ROSTER-01', 3],
  ['has a flag zombie out of turn', { 2: ['ra', 'mummy_flag'] }, 'PLAN-11', 2],
  ['reserves nothing', { 6: [...Array(6).fill('mummy'), 'mummy_flag'] }, 'ROSTER-06', 6],
])('a wave that %s is found at its line', ([, rosters, rule, wave]) => {
  const log = levelOne({ rosters, logs: ['removed'] })
    .map((event) => (event.event === 'died' ? undefined : event))
    .filter(Boolean);
  expect(
    found(
      log
        .slice(0, -1)
        .concat({ event: 'died', time: 48, zombie: 1 })
        .filter(({ event }) => event !== 'won'),
    ),
  ).toEqual([`${rule} at ${lineOf(log, { wave })}`]);
});

test('a level that stopped at wave 3 is asked only what it can show', () => {
  const rules = holding(upTo(levelOne(), 24));
  expect(rules).toEqual(expect.arrayContaining(['ROSTER-04', 'ROSTER-05', 'PLAN-04', 'CLOCK-01']));
  expect(rules.filter((rule) => ['PLAN-03', 'PLAN-07', 'PLAN-09', 'ROSTER-06', 'WIN-02'].includes(rule))).toEqual([]);
});

test('one wave seen alone can spend too much, and too little only if the log goes on past it', () => {
  const alone = (roster) => waveAlone(levelOne({ rosters: { 5: roster } }), 36, 36);
  expect(found(alone(['ra', 'mummy']))).toEqual([]);
  expect(found(alone(['ra', 'explorer']))).toEqual(['ROSTER-04 at 2']);
  expect(found(alone(['ra']))).toEqual([]);
  expect(found([...alone(['ra']), { event: 'died', time: 40, zombie: 5 }])).toEqual(['ROSTER-05 at 2']);
});

test('a level with too few waves has that one fault', () => {
  const log = [...upTo(levelOne(), 42), { event: 'won', time: 42 }];
  expect(found(log)).toEqual([`PLAN-03 at ${log.length}`]);
});

test('a Boss level is passed over, and a level past the last is a fault', () => {
  expect(auditEvents(levelOne({ level: 5 })).notes).toContainEqual(
    expect.stringContaining('a Boss level is outside the oracle'),
  );
  expect(found(levelOne({ level: 5 }))).toEqual([]);
  expect(found(levelOne({ level: 151 }))).toEqual(['PLAN-01 at 1']);
});

test('a summoned zombie is no part of the roster', () => {
  const imp = { event: 'created', time: 13, zombie: 'imp', type: 'ThrownImp' };
  const log = (fields) => levelOne().toSpliced(3, 0, { ...imp, ...fields }, { event: 'died', time: 14, zombie: 'imp' });
  expect(found(log({ summoned: true }))).toEqual([]);
  expect(found(log({ type: 'ra' }))).toContain('SPAWN-01 at 4');
  expect(auditEvents(log({ type: 'ra' })).notes).toContainEqual(expect.stringMatching(/^play.log:4: .*"summoned"/));
});

test('with no harm logged, a wave can be late for its health, and cannot be early', () => {
  const second = (time, heading) =>
    upTo(levelOne({ starts: { 2: time }, autoNext: false, logs: ['requested'], ...heading }), time);
  expect(found(second(16.5))).toEqual([]);
  expect(found(second(16.5, { logs: ['requested', 'harmed', 'died', 'removed'] }))).toEqual(['CLOCK-02 at 4']);
  expect(found(second(21))).toEqual(['CLOCK-03 at 5']);
});

test('IDs that fit no zombie count as no deaths, and are noted', () => {
  const log = levelOne({ logs: ['harmed', 'requested', 'removed'], autoNext: false }).map((event) =>
    event.event === 'died' ? { ...event, zombie: `@${event.zombie}` } : event,
  );
  expect(found(log)).toEqual([]);
  expect(auditEvents(log).notes).toContainEqual(expect.stringContaining('names a zombie that no "created" does'));
});

test('without a level line, the countdown is not judged', () => {
  const audit = auditEvents(
    levelOne()
      .slice(1)
      .map((event) => ({ ...event, time: event.time + 100 })),
  );
  expect(failures(audit)).toEqual([]);
  expect(audit.cases.find(({ rule }) => rule === 'CLOCK-01').verdict).toBe('unsupported');
});

test('it says what was not checked, and what to log next', () => {
  const { cases, logNext, notes } = auditEvents(levelOne());
  const reasons = Object.fromEntries(
    cases.filter(({ verdict }) => verdict === 'unsupported').map(({ rule, message }) => [rule, message]),
  );
  expect(reasons).toMatchObject({
    'NEXT-01': 'needs the event "button-shown"',
    'CLOCK-03': 'needs the event "harmed"',
    'STRENGTH-05': 'needs "body" in "created"',
    'PORTAL-01': 'needs a level of modern',
  });
  expect(notes[0]).toContain(`the event "${logNext[0].need}" would let ${logNext[0].rules} more rules`);
  const more = auditEvents(levelOne({ logs: [logNext[0].need] }));
  const needy = (all) => all.filter(({ message }) => message?.startsWith('needs')).length;
  expect(needy(cases) - needy(more.cases)).toBe(logNext[0].rules);
});

test.for([
  [['ra', 'explorer', 'pharaoh'], [20, 21, 32], []],
  [['ra', 'explorer', 'ra'], [20, 31, 42], ['PORTAL-01']],
  [['ra', 'explorer', 'pharaoh'], [20, 31, 36], ['PORTAL-02']],
  [['ra', 'explorer'], [20, 35], ['PORTAL-02']],
])('children that name their portal show it: %j at %j', ([types, times, rules]) => {
  const children = types.map((type, zombie) => ({ event: 'created', time: times[zombie], zombie, type, portal: 7 }));
  const log = [{ event: 'level', time: 0, world: 'modern' }, ...children];
  expect(failures(auditEvents(log)).map(({ rule }) => rule)).toEqual(rules);
});

test('a game may print a wave after its zombies, even where two waves are a frame apart', () => {
  const wave = (number, time, type) => [
    { event: 'created', time, zombie: number, type },
    { event: 'wave-started', time, wave: number },
  ];
  const log = [levelOne()[0], ...wave(1, 12, 'mummy'), ...wave(2, 12.02, 'ra'), ...wave(3, 30, 'mummy')];
  expect(found(log)).toEqual([]);
});

/** Level 4 has the budgets 100, 150, 200, 250, 300 and 875. */
const levelFour = (rosters) =>
  levelOne({ level: 4, rosters: { 3: ['mummy_armor1'], 4: ['explorer'], 5: ['camel_onehump'], ...rosters } });

test('a waived multiplier excuses what only looks like a second leader, and no true one', async () => {
  const leader = { 1: ['mummy', 'explorer'] };
  const final = Array(4).fill('mummy_armor1');
  const tripled = { 6: [...final, 'explorer', 'mummy_flag'] };
  const waived = async (rosters) =>
    failures((await onLog(levelFour(rosters), ['audit', '--json', '--waive', 'PLAN-07,PLAN-08'])).results);
  expect(found(levelFour({ ...leader, ...tripled }))).toEqual([expect.stringContaining('ROSTER-09')]);
  expect(await waived({ ...leader, ...tripled })).toEqual([]);
  expect(await waived({ ...leader, ...tripled, 2: ['ra', 'explorer'] })).toMatchObject([{ rule: 'ROSTER-09' }]);
});

test('a wave that would add up with its leader last says so', () => {
  const log = levelFour({ 1: ['explorer', 'mummy'], 6: [...Array(4).fill('mummy_armor1'), 'mummy_flag'] });
  expect(failures(auditEvents(log))).toMatchObject([
    { actual: '350; if explorer is a leader, it must come last in its wave' },
  ]);
});

test('where only large waves spend wrongly, a note points to their multiplier', () => {
  const notesOn = (rosters) => auditEvents([1, 2, 3].flatMap(() => levelOne({ rosters }))).notes.join('\n');
  const doubled = { 6: ['explorer', 'camel_onehump', 'mummy_flag'] };
  expect(notesOn(doubled)).toContain('look at their multiplier first');
  expect(notesOn({ ...doubled, 2: ['mummy', 'ra'] })).not.toContain('multiplier');
});

test('a level file of one wave is pointed to play logs', async () => {
  const level = JSON.stringify({ world: 'egypt', level: 4, waves: [{ zombies: [{ type: 'mummy' }] }] });
  expect((await onLog(level)).results.notes.join()).toContain('write it as a play log');
});

test('another play than the baseline lists is told why it differs', async () => {
  const baseline = 'version 2\ncommand audit\nfailed audit.PLAN-03.1 *\n';
  const { results } = await onLog(levelOne(), ['audit', '--json', '--baseline', 'known.txt'], {
    'known.txt': baseline,
  });
  expect(results.notes.join()).toContain('seed it');
});

test.each(['Created', ' created ', 'created.', 'ｃｒｅａｔｅｄ', 'craeted'])(
  'one "%s" among right ones is no missing zombie',
  (event) => {
    const log = levelOne().map((line) => (line.type === 'mummy_armor1' ? { ...line, event } : line));
    expect(found(log)).toEqual([]);
    expect(holding(log)).toContain('ROSTER-05');
  },
);
