import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { referenceSubject } from '../../dist/protocol/reference.js';
import { play } from '../../dist/steps/play.js';
import { Expected } from '../../dist/steps/support/expected.js';

const CLOCK =
  'Given any seed; And a clock for 3 waves of 100 health, with a flag every 5; When the clock runs for 13 seconds';
const PLAN = 'When the waves of level 1 are planned';
const ZOMBIE = 'Given the board holds:; | id | type |; | a | mummy |';
const FOLLOWED = `${ZOMBIE}; When the zombies are followed for 1 second`;

// Each scenario is wrong in one way, and the fault must name it.
const MISWRITTEN = [
  [`${CLOCK}; Then the event anounced never comes`, 'did you mean "announced"?'],
  [`${CLOCK}; Then the event died never comes`, 'clock.run never reports the event died'],
  [`${CLOCK}; Then the events are:; | event | tme |; | wave-started | 12 |`, 'did you mean "time"?'],
  [`${CLOCK}; Then the events are:; | event | time |`, 'needs rows'],
  [`${CLOCK}; Then the library stream gave 0 values`, 'does not draw from the library stream'],
  [`${FOLLOWED}; Then the events are:; | event | cause |; | died | scrpit |`, 'did you mean "script"?'],
  [`${FOLLOWED}; Then the zombies on the board are:; | id | rwo |; | a | |`, 'did you mean "row"?'],
  [`${FOLLOWED}; Then the zombies on the board are:; | id |; | |`, 'expects nothing'],
  [`${FOLLOWED}; Then the zombies on the board are:; | x |; | 850 or so far |`, 'is no value, range or list'],
  [`${FOLLOWED}; Then the zombies on the board are:`, 'needs a table'],
  [`${PLAN}; Then the flag wavs are 6`, 'did you mean "flag wave'],
  [`${PLAN}; Then the level has 6 wavse`, 'did you mean "wave'],
  [`${PLAN}; Then the level is not a Bos level`, 'did you mean "a Boss level"?'],
  [`${PLAN}; Then the purchases are none`, 'plan.waves says nothing of the purchases'],
  [`${PLAN}; Then the budgets are the same in every try`, 'lacks a Given such as "2 tries'],
  [`${PLAN}; Then wave 1 has a bugdet of 100`, 'no step reads "wave 1 has a bugdet of 100"'],
  [`Given 1000000000 tries with any seeds; ${PLAN}; Then the level has 6 waves`, 'from 0 to 10000'],
  [
    'Given the board holds:; | type |; | every type of egpyt |; When loss is checked; Then the level is lost',
    '"egypt"?',
  ],
  [PLAN, 'must end with a Then'],
  ['Then the level has 6 waves', 'needs a When'],
  [`${PLAN}; Given the setting MinWaveCount is 2; Then the level has 6 waves`, 'no Given between them'],
  [`Given the setting MinWaveCont is 2; ${PLAN}; Then the level has 6 waves`, 'did you mean "MinWaveCount"?'],
  [`Given the stage ofset is set to 2; ${PLAN}; Then the level has 6 waves`, 'did you mean "stage offset"?'],
  [`Given walking is turned on; ${PLAN}; Then the level has 6 waves`, 'unknown field "walking"'],
  [
    'Given the board holds:; | type | stat |; | mummy | ZS_Die |; When loss is checked; Then the level is lost',
    '"state"?',
  ],
  ['When egypt level 1 is generated; Then the level has 6 waves', 'lacks a Given such as "any seed"'],
  ['Given any seed; When a wave of 100 points is filled; Then the points left are 0', 'such as "the level\'s types:"'],
  ['Given any seed; When the battle runs; Then the level is won', 'such as "a battle in egypt'],
  ['When a level 1 mumy is made; Then the attack multiplier is 1', 'did you mean "mummy"?'],
  ['Given the global draws are 1; When 2 raw values are drawn; Then the last value drawn is 1', 'the oracle refuses'],
];

// Each is well written, and untrue.
const UNTRUE = [
  `${PLAN}; Then the level has 7 waves`,
  `${PLAN}; Then every budget is below 600`,
  `${PLAN}; Then no budget is 687`,
  `${PLAN}; Then the budgets include 100 and 101`,
  `${PLAN}; Then the flag waves are among 4 and 5`,
  `${PLAN}; Then the level is a Boss level`,
  `${PLAN}; Then wave 7 has a budget of 100`,
  `${CLOCK}; Then the event wave-started never comes`,
  `${CLOCK}; Then wave 1 lasts at least 0 seconds`,
  `${CLOCK}; Then the event announced never comes in wave 2`,
  'Given any seed; When egypt level 1 is generated; Then every portal row is 0 to 4',
  `Given 2 tries with any seeds; ${PLAN}; Then the budgets differ between the tries`,
];

// Cucumber can load the steps only once in a process, and this file must not depend on who has done so.
const RUN = `
  import { loadConfiguration, runCucumber } from '@cucumber/cucumber/api';
  import { referenceSubject } from './dist/protocol/reference.js';
  import { scenarioSeam } from './dist/protocol/scenario-host.js';
  const ends = [];
  const subject = referenceSubject();
  scenarioSeam.host = { subject, require: 'assumed', finished: ({ outcome }) => ends.push(outcome), broken: ({ fault }) => ends.push({ fault }) };
  const provided = { paths: [process.argv[1]], import: ['dist/steps/**/*.js'], format: ['summary'] };
  await runCucumber((await loadConfiguration({ file: false, provided })).runConfiguration);
  console.error(JSON.stringify(ends));
`;

let ends;
beforeAll(() => {
  const folder = mkdtempSync(join(tmpdir(), 'steps-'));
  const scenarios = [...MISWRITTEN.map(([lines]) => lines), ...UNTRUE].map((lines) => `Scenario: x; ${lines}`);
  writeFileSync(join(folder, 'a.feature'), ['Feature: x', ...scenarios].join('; ').replaceAll('; ', '\n'));
  const { stderr } = spawnSync(process.execPath, ['--input-type=module', '-e', RUN, join(folder, 'a.feature')], {
    encoding: 'utf8',
  });
  rmSync(folder, { recursive: true });
  ends = JSON.parse(stderr.trim().split('\n').at(-1));
});

test.each(MISWRITTEN.map((entry, index) => [...entry, index]))('%s gets no verdict', (_, fault, index) => {
  expect(ends[index]).toEqual({ fault: expect.stringContaining(fault) });
});

test.each(UNTRUE.map((lines, index) => [lines, MISWRITTEN.length + index]))('%s fails', (_, index) => {
  expect(ends[index].verdict).toBe('failed');
});

test('playing these scenarios directly ends each as Cucumber does', async () => {
  const played = [];
  const host = {
    subject: referenceSubject(),
    require: 'assumed',
    finished: ({ outcome }) => played.push(outcome),
    broken: ({ fault }) => played.push({ fault }),
  };
  for (const lines of [...MISWRITTEN.map(([lines]) => lines), ...UNTRUE]) {
    const steps = lines.split(/; (?!\|)/).map((step) => {
      const [text, ...rows] = step.split('; ');
      const cellsOf = (row) =>
        row
          .slice(1, -1)
          .split('|')
          .map((cell) => cell.trim());
      return { text, table: rows.length > 0 ? rows.map(cellsOf) : undefined };
    });
    await play({ grade: 'documented', steps }, host);
  }
  expect(played).toEqual(ends);
});

test.each([
  ['0.1', [Math.fround(0.1)], [0.1001]],
  ['2147483647', [2147483647], [2147483648]],
  ['about 100 and 200', [100.0001, 200.001], [100, 200.1]],
  ['4 to 6', [6], [6.01]],
  ['5 ± 0.5', [4.5], [4.4]],
  ['above 0', [0.1], [0]],
  ['at least 2', [2], [1.9]],
  ['1, 2 or 3', [2], [1, 2]],
  ['none or 3 to 4', [], [5]],
  ['none, in any order', [], [0]],
  ['1.10', ['1.10'], ['1.1']],
  ['yes', [true], [false]],
  ['a, a and b, in any order', ['a', 'b', 'a'], ['a', 'b', 'b']],
  ['1 to 2 and 1, in any order', [1, 2], [2, 2]],
])('"%s" is %j, and not %j', (text, right, wrong) => {
  expect([new Expected(text).matches(right), new Expected(text).matches(wrong)]).toEqual([true, false]);
});
