import { expect, test } from 'vitest';
import { WORLD_NAMES } from '../../dist/engine/data/catalog.js';
import { inspect } from '../../dist/harness/chapters/inspect.js';
import { call } from '../../dist/protocol/oracle.js';
import { generatedBattle } from '../support/battles.js';
import { ORDINARY_LEVELS } from '../support/levels.js';

test.each(WORLD_NAMES)('%s is won at all 120 ordinary levels, and no trace is accused', (world) => {
  const ends = ORDINARY_LEVELS.map((level) => {
    const options = { lifetime: 10, walking: level % 2 === 0, rush: level % 3 === 0, autoNext: level % 7 === 0 };
    const input = generatedBattle(world, level, 1000 * WORLD_NAMES.indexOf(world) + level, options);
    const trace = call('battle.run', input);
    return { level, outcome: trace.outcome, findings: inspect('battle.run', input, trace).findings };
  });
  expect(ends).toHaveLength(120);
  expect(ends.filter(({ outcome, findings }) => outcome !== 'victory' || findings.length > 0)).toEqual([]);
});
