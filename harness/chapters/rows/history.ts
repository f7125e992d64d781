// Follows the rows' counters through a battle, to give each choice the chances that the rules give it.
import { ROWS } from '../../../engine/data/lawn.js';
import { derived, type Play } from '../../judge/play/play.js';
import { afterChoice, baseWeight, rowChances, type Counters } from './chances.js';
import { rowsThrough } from './gates.js';
import { turnsOf, type Turn } from './turns.js';

export interface Choice extends Turn {
  open: readonly number[];
  counters: readonly Counters[];
  /** By row. Undefined while a counter is unknown. */
  chances: number[] | undefined;
}

const UNKNOWN: readonly Counters[] = ROWS.map(() => ({ a: NaN, b: NaN }));

function firstCounters({ request, starts }: Play): readonly Counters[] {
  if (starts[0]?.wave !== 1) return UNKNOWN;
  return ROWS.map((row) => {
    const { a = 0, b = 0 } = request?.history?.find((record) => record.row === row) ?? {};
    return { a, b };
  });
}

/** Undefined if no row has a timestamp. ROW-07, ROW-08 */
function basesAt({ request }: Play, time: number): number[] | undefined {
  const stampOf = (row: number): number =>
    request!.history!.find((record) => record.row === row)?.timestamp ?? Infinity;
  return request?.history && ROWS.map((row) => baseWeight(time - stampOf(row)));
}

/** None if the play does not tell, or if they rest on a guess. */
function knownOpenRows({ gates }: Turn): number[] {
  return !gates || gates.some(([rule]) => rule === 'ROW-16') ? [] : rowsThrough(gates);
}

/** The batches that made a zombie, in the order in which they did. */
function turnsInOrder(play: Play): Turn[][] {
  const batches = turnsOf(play).filter((turns) => turns.length > 0);
  return batches.sort((a, b) => a[0]!.life.created.index - b[0]!.life.created.index);
}

export const choicesOf = derived((play): Choice[] => {
  const { lives, isInOrder } = play;
  const choices: Choice[] = [];
  let counters = firstCounters(play);
  let next = 0;
  for (const turns of turnsInOrder(play)) {
    for (const turn of turns) {
      // That no other zombie takes a turn is only inferred.
      for (; next < lives.length && lives[next]!.created.index <= turn.life.created.index; next++) {
        if (lives[next] !== turn.life && lives[next]!.origin !== 'given') counters = UNKNOWN;
      }
      const { life, gates, row, isInDoubt } = turn;
      const open = knownOpenRows(turn);
      const chances = isInOrder ? rowChances(counters, open, basesAt(play, life.created.time)) : undefined;
      if (open.length > 0) choices.push({ life, gates, row, isInDoubt, open, counters, chances });
      counters = open.length > 0 && row !== undefined ? afterChoice(counters, open, row) : UNKNOWN;
    }
    if (turns.some(({ isInDoubt }) => isInDoubt)) counters = UNKNOWN;
  }
  return choices;
});
