import type { Output } from '../../protocol/operations.js';
import { expectThat } from '../support/errors.js';
import { distinct, itself, through, type Details } from './detail.js';
import { fromEvents } from './events.js';

function oneForEach(rows: number[], zombies: unknown[]): number[] {
  expectThat(rows.length === zombies.length, `${zombies.length} rows`, `${rows.length}`);
  return rows;
}

const ofRows = through<number[]>({
  'rows.pick': ({ rows }, { types }) => oneForEach(rows, types),
  'rows.choose': ({ rows }, { zombies }) => oneForEach(rows, zombies),
});
const ofHistory = through<Pick<Output<'rows.choose'>, 'history'>>({ 'rows.choose': itself, 'spawn.wave': itself });

function percentages(weights: number[]): number[] {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return weights.map((weight) => Math.fround((100 * weight) / total));
}

export const spawningDetails: Details = {
  'row(s) given': ofRows((rows) => rows),
  'row(s) used': ofRows((rows) => distinct(rows).sort((a, b) => a - b)),
  'repeat(s) of the row before': ofRows((rows) => rows.filter((row, index) => row === rows[index - 1])),
  'base weight(s)': { 'rows.weights': ({ base }) => base },
  'adjusted weight(s)': { 'rows.weights': ({ adjusted }) => adjusted },
  'chance(s) in percent': { 'rows.weights': ({ adjusted }) => percentages(adjusted), slack: () => 0.01 },
  'a-counter(s)': ofHistory(({ history }) => history.map(({ a }) => a)),
  'b-counter(s)': ofHistory(({ history }) => history.map(({ b }) => b)),
  'timestamp(s)': ofHistory(({ history }) => history.map(({ timestamp }) => timestamp)),

  'position(s) of the zombies on the board': { 'spawn.wave': ({ zombies }) => zombies.map(({ x }) => x) },
  'type(s) created without a rush': fromEvents(['created'], (events) =>
    events.filter(({ rushing }) => !rushing).map(({ type }) => type as string),
  ),

  "newcomer's row": { 'king.place': ({ rejected, row }) => (rejected ? 'a rejection' : row) },
  "newcomer's X": { 'king.place': ({ x }) => x },
  'row(s) of the older zombies left alive': {
    'king.place': ({ others }) =>
      others.filter(({ state, removed }) => state !== 'ZS_Die' && !removed).map(({ row }) => row),
  },
  'rejected zombie(s)': fromEvents(['rejected'], (events) => events.map(({ zombie }) => zombie!)),

  "wave's initial health": {
    ...fromEvents(['snapshot'], (events) => events.map(({ total }) => total as number)),
    'health.snapshot': ({ total }) => total,
    'spawn.wave': ({ total }) => total,
  },
  threshold: { 'health.snapshot': ({ threshold }) => threshold, 'spawn.wave': ({ threshold }) => threshold },
  "wave's remaining health": { 'zombies.run': ({ health }) => health, 'pipe.run': ({ health }) => health },
};
