import { execa } from 'execa';
import { cpSync, existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { expect } from 'vitest';
import { ROOT, scratchFolder } from './cli.js';

const TSC = join(ROOT, 'node_modules', 'typescript', 'bin', 'tsc');
export const QUIETLY = ['--no-audit', '--no-fund', '--prefer-offline'];

const PROGRAM = `
import * as oracle from 'pvz2-oracle';
const plan: oracle.Output<'plan.waves'> = oracle.call('plan.waves', { level: 1 });
// @ts-expect-error
const unknown: oracle.OperationName = 'plan.wave';
console.log(JSON.stringify({ exports: Object.keys(oracle), budget: plan.waves[5]?.budget, unknown }));
`;

const OWN_FEATURE = `Feature: Ours
Scenario: Six waves
When the waves of level 1 are planned
Then the level has 6 waves`;

/** Packing builds, and other tests are running the build, so it happens in a copy. */
export function copyOfSources() {
  const copy = join(scratchFolder(), 'sources');
  const isSource = (path) =>
    !/^(node_modules|reports\/out|\.git|\.stryker-tmp)$/.test(relative(ROOT, path).replaceAll(sep, '/'));
  cpSync(ROOT, copy, { recursive: true, filter: isSource });
  return copy;
}

/** `npm` holds the options of execa that choose which npm runs. */
export async function pack(npm, ...flags) {
  const cwd = copyOfSources();
  symlinkSync(join(ROOT, 'node_modules'), join(cwd, 'node_modules'), 'junction');
  const { stdout } = await execa('npm', ['pack', '--json', ...flags], { ...npm, cwd });
  // A list up to npm 11, and by name in npm 12.
  const [{ filename, files }] = Object.values(JSON.parse(stdout));
  return { tarball: join(cwd, filename), paths: files.map(({ path }) => path) };
}

/** Installs the package into an empty folder with spaces, brackets and a cucumber.js of its own, and uses it there. */
export async function expectToWork(source, npm = {}) {
  const cwd = join(scratchFolder(), 'my remake [1] (copy)');
  mkdirSync(cwd);
  writeFileSync(join(cwd, 'package.json'), '{"private": true, "type": "module"}');
  writeFileSync(join(cwd, 'cucumber.js'), 'throw new Error("the user\'s own configuration was read");');
  await execa('npm', ['install', ...source, ...QUIETLY], { ...npm, cwd });
  const installed = (...args) => execa('pvz2-oracle', args, { cwd, preferLocal: true, reject: false });

  await installed('init', 'typescript');
  writeFileSync(join(cwd, 'program.mts'), PROGRAM);
  const config = JSON.parse(readFileSync(join(cwd, 'tsconfig.adapter.json'), 'utf8'));
  writeFileSync(join(cwd, 'tsconfig.json'), JSON.stringify({ ...config, files: [...config.files, 'program.mts'] }));
  await execa(process.execPath, [TSC], { cwd });
  expect(JSON.parse((await execa(process.execPath, ['program.mjs'], { cwd })).stdout)).toMatchObject({
    exports: ['call', 'check', 'refuse', 'serve', 'unsupported'],
    budget: 687,
  });

  const checked = await installed('check', '--report', 'report', '--', process.execPath, 'adapter.mjs');
  expect(checked.exitCode, checked.stderr).toBe(0);
  expect(JSON.parse(readFileSync(join(cwd, 'report', 'results.json'), 'utf8')).summary.passed).toBeGreaterThan(50);
  expect(existsSync(join(cwd, 'report', 'index.html'))).toBe(true);

  const { stdout: level } = await installed('generate', '--world', 'steam', '--level', '71', '--format', 'game');
  writeFileSync(join(cwd, 'right.json'), level);
  writeFileSync(join(cwd, 'wrong.json'), level.replace(/"WaveCount": \d+/, '"WaveCount": 3'));
  const right = await installed('audit', 'right.json');
  expect(right.exitCode, right.stderr).toBe(0);
  const wrong = await installed('audit', 'wrong.json', '--report', 'report');
  expect(wrong.exitCode, wrong.stderr).toBe(1);
  expect(readFileSync(join(cwd, 'report', 'summary.md'), 'utf8')).toContain('PLAN-03');

  writeFileSync(join(cwd, 'own.feature'), OWN_FEATURE);
  const own = await installed('check', '--features', 'own.feature', '--chapter', 'own');
  expect(own.stdout, own.stderr).toContain('Cases: 1 passed');
  writeFileSync(join(cwd, 'steps.mjs'), "import 'pvz2-oracle/steps';");
  writeFileSync(join(cwd, 'plain.json'), '{"default": {"paths": ["own.feature"], "import": ["steps.mjs"]}}');
  const plain = await execa('cucumber-js', ['--config', 'plain.json'], { cwd, preferLocal: true });
  expect(plain.stdout).toContain('1 passed');

  // A misreading is written by the build's last step, so that must have been packed.
  const misread = ['--', 'pvz2-oracle', 'serve', '--misreading', 'zombie-level-in-doubles'];
  const fuzzed = await installed('fuzz', '--cases', '200', '--operation', 'strength.request', ...misread);
  expect(fuzzed.stdout, fuzzed.stderr).toContain('Your answers match a known misreading');
}
