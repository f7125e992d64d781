import { mersenne } from 'pure-rand/generator/mersenne';
import { expect, test } from 'vitest';
import { mersenneTwister } from '../../dist/engine/random/mersenne.js';

const take = (count, next) => Array.from({ length: count }, () => next() >>> 0);

test.each([0, 1, 4357, 5489, 2 ** 31 - 1, 2 ** 31, 2 ** 32 - 1])(
  'seed %i gives what an independent MT19937 gives',
  (seed) => {
    const independent = mersenne(seed);
    expect(take(2000, mersenneTwister(seed))).toEqual(take(2000, () => independent.next()));
  },
);

test('the 10,000th value of the default seed is the one that the C++ standard requires', () => {
  expect(take(10_000, mersenneTwister(5489)).at(-1)).toBe(4123659995);
});
