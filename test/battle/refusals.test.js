import { expect, test } from 'vitest';
import { replyTo } from '../../dist/protocol/reference.js';

const streams = { wave: { seed: 1 }, global: { seed: 1 }, library: { seed: 1 } };
const mummies = (count) => Array(count).fill({ type: 'mummy' });
const level = { world: 'egypt', waves: [{ zombies: mummies(1) }] };
const refusal = (change) => replyTo('battle.run', { level, streams, ...change }).error;
const withLevel = (change) => ({ level: { ...level, ...change } });

test.each([
  [{ script: [{ tap: true }] }, 'script[0] must have either "at", or "wave" and "after"'],
  [{ script: [{ at: 1, wave: 1, after: 1, tap: true }] }, 'script[0] must have either "at", or "wave" and "after"'],
  [{ script: [{ at: 1 }] }, 'script[0] must do one thing, but has nothing to do'],
  [{ script: [{ at: 1, tap: true, autoNext: true }] }, 'script[0] must do one thing, but has tap and autoNext'],
  [{ script: [{ at: 1, kill: true }] }, 'script[0] lacks the field "zombie"'],
  [{ script: [{ at: 1, zombie: '1.1', tap: true }] }, 'script[0] has a "zombie", which "tap" does not take'],
  [{ script: [{ at: 1, zombie: '1.flag', kill: true }] }, 'script[0] names no existing zombie: "1.flag"'],
  [{ script: [{ wave: 2, after: 1, tap: true }] }, 'script[0] names wave 2, and the level has 1'],
  [{ script: [{ at: 1, block: { pipe: 0, end: 'exit' } }] }, 'script[0] names no existing pipe: 0'],
  [{ script: [{ at: 1, clearSmoke: { hole: 0 } }] }, 'script[0] names no existing smoke hole: 0'],
  [withLevel({ waves: [{ flag: false }] }), 'wave 1 has "flag": false, against a flagSpacing of 1'],
  [withLevel({ waves: [{ final: true }, {}] }), 'wave 1 of 2 has "final": true'],
  [withLevel({ loot: [{ wave: 1, zombie: 1, loot: 'gold' }] }), 'loot[0] names no zombie of the level'],
  [{ ...withLevel({ waves: [{ flagZombie: 'zzzzzzzz' }] }), until: 0 }, 'unknown zombie type "zzzzzzzz"'],
  [
    withLevel({ pipes: [{ row: 0, entryColumn: 4, exitColumn: 4, damage: 1 }] }),
    'pipes[0] has its entrance and its exit in the same column',
  ],
])('%j is refused', (change, message) => {
  expect(refusal(change)).toEqual({ code: 'invalid-input', message });
});

test.each([
  ['zombies in one battle', withLevel({ waves: Array(3).fill({ zombies: mummies(7000) }) })],
  ['updates:', { ...withLevel({ waves: [{}] }), countdown: 10_000, until: 10_000, tickRate: 1000 }],
  [
    'events in one run',
    {
      ...withLevel({ waves: [{ zombies: mummies(1000) }] }),
      script: Array(200).fill({ wave: 1, after: 1, zombie: 'all', damage: 0 }),
    },
  ],
])('a battle is refused past the limit on %s', (what, change) => {
  expect(refusal(change)).toEqual({ code: 'limit-exceeded', message: expect.stringContaining(what) });
});

test('two zombies cannot share an ID', () => {
  const zombies = Array(2).fill({ id: 'a', type: 'mummy' });
  expect(replyTo('rush.run', { zombies, until: 0 }).error.message).toBe('the zombie ID "a" is taken');
});
