import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { oracle, scratchFolder } from '../support/cli.js';

const EGYPT = ['--world', 'egypt', '--level', '1'];
const battle = (...args) => oracle(['battle', ...args]);
const traceOf = async (...args) => JSON.parse((await battle(...args, '--json')).stdout);
const ofKind = ({ events }, kind) => events.filter(({ event }) => event === kind);

function saved(name, text) {
  const path = join(scratchFolder(), name);
  writeFileSync(path, text);
  return path;
}

test('a generated level plays to victory, as a timeline', async () => {
  const { exitCode, stdout } = await battle('--world', 'modern', '--level', '31', '--seed', '7');
  expect(exitCode).toBe(0);
  expect(stdout).toMatch(/^Modern Day \(modern\), level 31: 12 waves\n/);
  expect(stdout).toMatch(/ 12 s {2}Wave 1\n +1\.1 [\w -]+ \(\w+\), L4, enters in row \d, X \d+\n/);
  expect(stdout).toMatch(/portal p1 is empty and starts closing[^]*\nVictory at [\d.]+ s\./);
});

test('a battle that cannot end stops at the limit, and says what blocks it', async () => {
  const { stdout } = await battle(...EGYPT, '--no-lifetime', '--until', '13');
  expect(stdout).toMatch(
    /Stopped at the time limit of 13 s.*\n {2}the wave clock, which has not finished\n {2}1 zombie: 1\.1\n/,
  );
});

test('walking, the rush and automatic next-wave reach the engine', async () => {
  const trace = await traceOf(...EGYPT, '--no-lifetime', '--walking', '--rush', '--auto-next');
  expect(trace.outcome).toBe('loss');
  expect(ofKind(trace, 'rush-ended')[0].zombie).toBe('1.1');
  expect(ofKind(trace, 'requested')[0]).toMatchObject({ wave: 1, automatic: true });
});

test('a script acts, with or without its version, however it was saved', async () => {
  const entry = '{"wave": 1, "after": 2, "zombie": "1.1", "kill": true}';
  for (const text of [`[${entry}]`, `\uFEFF// a note\r\n{"version": 1, "script": [\r\n${entry},\r\n]}\r\n`]) {
    const [death] = ofKind(await traceOf(...EGYPT, '--script', saved('script.json', text)), 'died');
    expect(death).toMatchObject({ zombie: '1.1', time: 14, cause: 'script' });
  }
});

test('a script may quote its numbers and hold comment keys and nulls, and a repeated field is noted', async () => {
  const move = '{"wave": "1", "after": "1", "at": null, "zombie": "1.1", "move": {"#": "up", "row": "0"}}';
  const script = saved('script.json', `[${move},\n{"at": 13, "at": "15", "zombie": "1.1", "kill": "true"}]`);
  const { stdout, stderr } = await battle(...EGYPT, '--script', script, '--json');
  expect(ofKind(JSON.parse(stdout), 'died')[0]).toMatchObject({ zombie: '1.1', time: 15, cause: 'script' });
  expect(stderr).toBe(`note: ${script}, line 2: "at" is given twice, and the last counts`);
});

test('an entry whose zombie is not on the board yet is skipped, with a note', async () => {
  const script = saved('script.json', '[\n{"at": 1, "zombie": "1.1", "kill": true}]');
  const { exitCode, stderr } = await battle(...EGYPT, '--script', script);
  expect(exitCode).toBe(0);
  expect(stderr).toBe(`note: ${script}, line 2: skipped, as no such zombie was on the board then`);
});

test.each([
  ['{"at": 1, "zombie": "1.9", "kill": true}', 'script[1] names no existing zombie: "1.9"'],
  ['{"at": -1, "tap": true}', 'script[1].at must be a number from 0 to 10000, not -1'],
  ['{"at": 1, "zombie": "1.1", "kil": true}', 'unknown field "kil" in script[1]'],
  ['{"at": 1, "zombie": "1.1", "kill": false}', 'script[1].kill must be'],
  ['{"at": 1, "circle": "round"}', 'unknown script[1].circle "round"'],
  ['7', 'script[1] must be an object, not 7'],
])('the entry %s is refused with its place', async (entry, cause) => {
  const script = saved('script.json', `[\n{"at": 1, "tap": true},\n${entry}\n]`);
  const { exitCode, stdout, stderr } = await battle(...EGYPT, '--script', script);
  expect({ exitCode, stdout }).toEqual({ exitCode: 2, stdout: '' });
  expect(stderr).toContain(`error: ${script}, line 3: ${cause}`);
});

test('a script of a later version is refused', async () => {
  const { stderr } = await battle(...EGYPT, '--script', saved('script.json', '{"version": 2, "script": []}'));
  expect(stderr).toContain('line 1: the script has version 2');
});

test.each(['json', 'game'])('what generate writes as %s is played with the same zombies', async (format) => {
  const file = saved('level.json', (await oracle(['generate', ...EGYPT, '--format', format])).stdout);
  const types = (trace) => ofKind(trace, 'created').map(({ zombie, type }) => [zombie, type]);
  const fromFile = await traceOf(file);
  expect(fromFile.outcome).toBe('victory');
  expect(types(fromFile)).toEqual(types(await traceOf(...EGYPT)));
});

test('a hand-written level keeps its rows, and its faults name the file', async () => {
  const level = (wave) => saved('level.json', JSON.stringify({ world: 'pirate', waves: [wave] }));
  const trace = await traceOf(level({ zombies: [{ type: 'pirate', row: 2 }] }));
  expect(ofKind(trace, 'placed')[0]).toMatchObject({ zombie: '1.1', row: 2 });
  expect((await battle(level({ zombies: [{ type: 'pirate', leeder: true }] }))).stderr).toContain('not read: "leeder"');
  const faulty = level({ zombies: [], plantFood: -1 });
  expect((await battle(faulty)).stderr).toContain(`error: ${faulty}: level.waves[0].plantFood must be`);
});

test.each([
  [['--world', 'egypt'], 'give --world and --level, or a level file'],
  [['--world', 'egypt', '--level', '5'], 'Boss level'],
  [[...EGYPT, '--lifetime', '1e2'], 'It must be a number of seconds'],
])('%j is refused', async (args, cause) => {
  const { exitCode, stderr } = await battle(...args);
  expect(exitCode).toBe(2);
  expect(stderr).toContain(cause);
});
