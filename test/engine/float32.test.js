import { execa } from 'execa';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import seedrandom from 'seedrandom';
import { expect, test } from 'vitest';
import { fma } from '../../dist/engine/float32.js';
import { scratchFolder } from '../support/cli.js';
import { needProgram } from '../support/programs.js';

const F = Math.fround;

const NATIVE_FMAF = `
#include <cmath>
#include <cstdio>
int main() {
  double x, y, z;
  while (std::scanf("%lf %lf %lf", &x, &y, &z) == 3) std::printf("%.17g\\n", (double)std::fmaf(x, y, z));
}`;

/** Products that lie exactly between two floats, with an addend too small for a double to keep. */
function ties(random) {
  return Array.from({ length: 2000 }, () => {
    const odd = () => 4097 + 2 * Math.floor(random() * 800);
    const sign = () => (random() < 0.5 ? -1 : 1);
    const scale = 2 ** Math.floor(random() * 80 - 40);
    return [sign() * odd() * scale, odd(), sign() * scale * 2 ** -(30 + Math.floor(random() * 30))];
  });
}

function ordinary(random) {
  const value = () => F((random() - 0.5) * 2 ** Math.floor(random() * 130 - 75));
  return Array.from({ length: 20_000 }, () => [value(), value(), value()]);
}

test('a tie is broken by what a double would lose', () => {
  // 4097² = 16785409, halfway between the floats 16785408 and 16785410.
  expect(fma(4097, 4097, 2 ** -40)).toBe(16785410);
  expect(fma(4097, 4097, -(2 ** -40))).toBe(16785408);
  expect(fma(4097, 4097, 0)).toBe(16785408);
});

test("fma agrees with C's fmaf, where rounding twice does not", async (context) => {
  const compiler = await needProgram(context, 'clang++', 'g++');
  const folder = scratchFolder();
  writeFileSync(join(folder, 'fmaf.cpp'), NATIVE_FMAF);
  await execa(compiler, ['fmaf.cpp', '-o', 'fmaf'], { cwd: folder });

  const random = seedrandom('fmaf');
  const triples = [...ties(random), ...ordinary(random)];
  const { stdout } = await execa(join(folder, 'fmaf'), { input: triples.map((triple) => triple.join(' ')).join('\n') });
  const native = stdout.split('\n').map(Number);

  expect(triples.map((triple) => fma(...triple))).toEqual(native);
  expect(triples.filter(([x, y, z], index) => F(x * y + z) !== native[index]).length).toBeGreaterThan(500);
});
