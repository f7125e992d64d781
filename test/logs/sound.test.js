import { expect, test } from 'vitest';
import { gameWith } from '../support/games.js';
import { falseFindings } from '../support/log-sweeps.js';

// test/full/logs.test.js does the same with 10,000.
test('no finding in 60 right battles, each logged whole and in a random way', () => {
  expect(falseFindings(gameWith(), 60)).toEqual([]);
});
