import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { auditSubject } from '../../dist/harness/audit/subject.js';
import { ruleVerdict } from '../../dist/harness/results/verdicts.js';
import { foreignSubject } from '../support/audit.js';
import { oracle, scratchFolder, SERVE } from '../support/cli.js';
import { levelWhere } from '../support/levels.js';

function auditOf(text, ...args) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'levels.json'), text);
  return oracle(['audit', ...args, 'levels.json'], { cwd });
}

const egypt = () => levelWhere({ world: 'egypt', level: 11 }).level;

describe('files', () => {
  test('a finding names the rule, the place and the numbers, and how to repeat it', async () => {
    const wrong = egypt();
    wrong.waves[7].budget = 4342;
    const { exitCode, stdout } = await auditOf(`\ufeff${JSON.stringify(egypt())}\r\n\r\n${JSON.stringify(wrong)}\r\n`);
    expect(exitCode).toBe(1);
    expect(stdout).toMatch(
      /PLAN-09 .*\n +levels.json:3 +egypt level 11, wave 8 .*\n +expected +a budget of 1737 .*\n +got +4342\n/,
    );
    expect(stdout).toContain('Again:  pvz2-oracle audit levels.json');
  });

  test('what `generate --format game` writes conforms, with what it hides not checked', async () => {
    const file = await oracle(['generate', '--world', 'steam', '--level', '67', '--seed', '7', '--format', 'game']);
    const { exitCode, stdout } = await auditOf(file.stdout);
    expect(exitCode).toBe(0);
    expect(stdout).toMatch(/flag zombies are not shown: PLAN-11/);
  });

  test('--world and --level supply what a file lacks, and without them nothing is judged', async () => {
    const bare = JSON.stringify({
      waves: egypt().waves.map(({ zombies }) => ({ zombies: zombies.map(({ type }) => ({ type })) })),
    });
    const runs = [await auditOf(bare), await auditOf(bare, '--world', 'egypt', '--level', '11')];
    expect(runs.map(({ exitCode }) => exitCode)).toEqual([2, 0]);
    expect(runs[0].stdout).toContain('--level supplies it');
  });

  test('one level is too few to tell how often, which --complete does not allow', async () => {
    const [plain, complete] = [
      await auditOf(JSON.stringify(egypt())),
      await auditOf(JSON.stringify(egypt()), '--complete'),
    ];
    expect([plain.exitCode, complete.exitCode]).toEqual([0, 1]);
    expect(plain.stdout).toMatch(/partial +ROSTER-09 .*too few samples/);
    expect(complete.stdout).toMatch(/--complete allows no unsupported or inconclusive case/);
  });

  test('an inferred rule fails only a run that requires it', async () => {
    const level = egypt();
    level.waves[3].flagZombie = null;
    const runs = [
      await auditOf(JSON.stringify(level)),
      await auditOf(JSON.stringify(level), '--require', 'inferred', '--json'),
    ];
    expect(runs.map(({ exitCode }) => exitCode)).toEqual([0, 1]);
    expect(JSON.parse(runs[1].stdout).fixFirst).toEqual(['PLAN-12']);
  });
});

test.for([
  [[], /level files, or an adapter/],
  [['a.json', '--', 'adapter'], /not both/],
  [['--samples', '9', 'a.json'], /--samples is for an adapter/],
  [['--world', 'egipt', 'a.json'], /unknown world "egipt".*egypt/],
  [['--level', '50', '--', 'adapter'], /Boss level/],
])('audit %j is refused in one line', async ([args, words]) => {
  const { exitCode, stderr } = await oracle(['audit', ...args]);
  expect(exitCode).toBe(2);
  expect(stderr.split('\n')).toEqual([expect.stringMatching(words)]);
});

describe('adapters', () => {
  test('a wrong one is diagnosed, and its shares are shown against the expected ones', async () => {
    const { exitCode, stdout } = await oracle([
      'audit',
      '--verbose',
      '--samples',
      '300',
      '--',
      ...SERVE,
      '--misreading',
      'multiplier-applied-twice',
    ]);
    expect(exitCode).toBe(1);
    expect(stdout).toMatch(/PLAN-09[^]*known misreading[^]*Again: {2}pvz2-oracle audit --samples 300 -- /);
    expect(stdout).toMatch(
      /ROW-12 {2}The third row.*: 150 samples, passed\n +one of two different rows again +\d+\.\d% +11\.8% +\d+\n/,
    );
  });

  const casesOf = async (change, hello = {}) => {
    const subject = foreignSubject();
    const call = async (op, input) => change(await subject.call(op, input), op, input);
    const options = { seed: 1, samples: 28, overrides: {}, require: 'documented' };
    return (await auditSubject({ ...subject, hello: { ...subject.hello, ...hello }, call }, options)).cases;
  };
  const verdictsOf = (cases) => [...new Set(cases.map(({ verdict }) => verdict))];

  test.for([
    ['malformed answers', () => ({ output: {} }), ['errored', 'inconclusive']],
    ['refusals', () => ({ error: { code: 'invalid-input', message: 'no' } }), ['failed', 'inconclusive']],
    ['"unsupported"', () => ({ error: { code: 'unsupported', message: 'no' } }), ['unsupported']],
  ])('%s to everything pass nothing', async ([, change, verdicts]) => {
    expect(verdictsOf(await casesOf(change))).toEqual(verdicts);
  });

  test.for(['unsupported', 'invalid-input', 'internal'])(
    'levels that get the error %s are counted, and leave partial the rules that they bear on',
    async (code) => {
      const onlyDino = (reply, _, { world }) => (world === 'dino' ? reply : { error: { code, message: 'no' } });
      const cases = await casesOf(onlyDino, { operations: ['level.generate'] });
      const verdictOf = (id) => ruleVerdict(cases.filter(({ rule, rules = [rule] }) => rules.includes(id)));
      expect(['PLAN-07', 'STEAM-01'].map(verdictOf)).toEqual([
        'partial',
        code === 'unsupported' ? code : 'inconclusive',
      ]);
      expect(cases.find(({ id }) => id === 'audit.DINO-03.holds').verdict).toBe('passed');
      expect(cases.map(({ message }) => message).join()).toContain('24 of 28 requests');
    },
  );

  test('one that takes no seed is not asked', async () => {
    const cases = await casesOf(() => expect.unreachable(), { accepts: ['tape'] });
    expect(cases.map(({ message }) => message)).toEqual(Array(2).fill('needs the optional input seed'));
  });

  test('rows are held to their number and their gates', async () => {
    const rowsAre = async (rows) => {
      const cases = await casesOf(() => ({ output: { rows } }), { operations: ['rows.pick'] });
      return [...new Set(cases.filter(({ verdict }) => verdict === 'failed').map(({ rule }) => rule))];
    };
    expect(await rowsAre([])).toEqual(['ROW-01']);
    expect((await rowsAre(Array(8).fill(1))).sort()).toEqual(['ROW-04', 'ROW-05']);
  });
});
