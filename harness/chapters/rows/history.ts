// Follows the rows' counters through a battle, to give each choice the chances that the rules give it.
import { ROWS } from '../../../engine/data/lawn.js';
import { clamp } from '../../../engine/float32.js';
import { derived } from '../../judge/play/play.js';
import { turnsOf, type Turn } from './in-battle.js';

/** NaN stands for a counter that an unseen choice may have moved. Choosing a row twice makes it known again. */
export interface Counters {
  a: number;
  b: number;
}

export interface Choice extends Turn {
  open: readonly number[];
  counters: readonly Counters[];
  /** By row. Undefined while a counter is unknown. */
  chances: number[] | undefined;
}

/** ROW-08, ROW-09 */
export function chancesOf(counters: readonly Counters[], open: readonly number[]): number[] | undefined {
  const share = 1 / open.length;
  const weights = counters.map(({ a, b }, row) =>
    open.includes(row) ? clamp(share * (1.5 * a + 0.25 * b + 1.75) - 1, 0.01, 100) : 0,
  );
  const total = weights.reduce((sum, weight) => sum + weight);
  return total > 0 ? weights.map((weight) => weight / total) : undefined;
}

/** ROW-11 */
export function afterChoice(counters: readonly Counters[], open: readonly number[], chosen: number): Counters[] {
  return counters.map(({ a, b }, row) => {
    const step = Number(open.includes(row));
    return row === chosen ? { a: 0, b: a + step } : { a: a + step, b: b + step };
  });
}

const UNKNOWN: readonly Counters[] = ROWS.map(() => ({ a: NaN, b: NaN }));

export const choicesOf = derived((play): Choice[] => {
  const { request, starts, lives, isInOrder } = play;
  if (request?.history?.some(({ timestamp }) => timestamp !== undefined)) return [];
  const given = (row: number) => request?.history?.find((record) => record.row === row);
  let counters: readonly Counters[] =
    starts[0]?.wave === 1 ? ROWS.map((row) => ({ a: given(row)?.a ?? 0, b: given(row)?.b ?? 0 })) : UNKNOWN;
  const batches = turnsOf(play).filter((turns) => turns.length > 0);
  const choices: Choice[] = [];
  let next = 0;
  for (const turns of batches.sort((a, b) => a[0]!.life.created.index - b[0]!.life.created.index)) {
    for (const turn of turns) {
      // That no other zombie takes a turn is only inferred.
      for (; next < lives.length && lives[next]!.created.index <= turn.life.created.index; next++)
        if (lives[next] !== turn.life && lives[next]!.origin !== 'given') counters = UNKNOWN;
      const { gates, row } = turn;
      const open = gates?.every(([rule]) => rule !== 'ROW-16')
        ? ROWS.filter((each) => gates.every(([, rows]) => rows.includes(each)))
        : [];
      if (open.length > 0)
        choices.push({
          life: turn.life,
          gates,
          row,
          isInDoubt: turn.isInDoubt,
          open,
          counters,
          chances: isInOrder ? chancesOf(counters, open) : undefined,
        });
      counters = open.length > 0 && row !== undefined ? afterChoice(counters, open, row) : UNKNOWN;
    }
    if (turns.some(({ isInDoubt }) => isInDoubt)) counters = UNKNOWN;
  }
  return choices;
});
