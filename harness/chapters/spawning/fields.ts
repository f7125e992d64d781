import type { RuleId } from '../../../engine/rule-id.js';
import type { Aspect } from '../../../protocol/aspects.js';
import { also, drawCount, drawsFor, field, FIXED } from '../../judge/field.js';
import type { Field, Rules, SpotOf, Tables } from '../../judge/field.js';
import { ROW_HISTORY } from '../rows/fields.js';

export const aspect: Aspect = 'placement';

type Spawning = SpotOf<'spawn.wave'>;

function spawnRests(at: Spawning): Rules {
  const { input, oracle } = at;
  const has = (...kinds: string[]): boolean => oracle.events.some(({ event }) => kinds.includes(event));
  return [
    'SPAWN-07',
    ...also(drawsFor(at, 'row').length > 0, 'ROW-14'),
    ...also(input.circle, 'CIRCLE-09'),
    ...also(has('moved', 'rejected'), 'KING-10'),
    ...also(has('dropped'), 'FOOD-07'),
    ...also(input.world === 'modern' || input.actions.some(({ plantFood }) => plantFood), 'DATA-04'),
  ];
}

const spawned = (name: string, what: string, rule: RuleId): Field<Spawning> =>
  field(`zombies.*.${name}`, 'placement', `the {ith} zombie's ${what}`, (at) => [rule, ...spawnRests(at)], {
    when: ({ expected, actual }) => expected !== actual,
  });

export const tables: Tables<'spawn.wave'> = {
  'spawn.wave': [
    field('zombies.#', 'composition', 'the number of zombies on the board', 'SPAWN-01', FIXED),
    { restsOn: spawnRests },
    [
      field('zombies.*.id', 'composition', "the {ith} zombie's ID", 'SPAWN-01', FIXED),
      field('zombies.*.type', 'composition', "the {ith} zombie's type", 'SPAWN-01', FIXED),
      spawned('row', 'row', 'ROW-13'),
      spawned('x', 'X', 'SPAWN-02'),
      spawned('y', 'Y', 'SPAWN-02'),
      spawned('stunned', 'stun', 'CIRCLE-05'),
      spawned('state', 'state', 'KING-06'),
      spawned('removed', 'removal', 'KING-06'),
    ],
    ...ROW_HISTORY,
    field('total', 'strength', "the wave's initial health", (at) => {
      const hasRejected = at.oracle.events.some(({ event }) => event === 'rejected');
      return [hasRejected ? 'HEALTH-06' : 'HEALTH-01', ...spawnRests(at)];
    }),
    field('threshold', 'strength', "the wave's threshold", (at) => ['HEALTH-05', ...spawnRests(at)]),
    drawCount('wave', spawnRests),
    drawCount('library', (at) => [at.expected === 0 && at.actual === 0 ? 'RNG-06' : 'KING-08', ...spawnRests(at)]),
  ],
};
