import { RANDOM_ROW } from '../../../engine/battle/rows.js';
import type { Batch } from '../../judge/play/batches.js';
import type { Life } from '../../judge/play/lives.js';
import { assignedRow, CIRCLE_ROW } from '../../judge/play/places.js';
import { derived, type Play } from '../../judge/play/play.js';
import { mayPlaceItself, sizeOf } from '../../judge/play/zombies.js';
import { gatesOf, type Gate } from './gates.js';

/** A zombie's turn at the choice of rows. */
export interface Turn {
  life: Life;
  /** Undefined where it is not known to have asked for a random row. */
  gates: Gate[] | undefined;
  row: number | undefined;
  /** A circle that the play does not show may have put it there. */
  isInDoubt: boolean;
}

/** A circle takes every ordinary zombie of a batch, so one that stands elsewhere shows that there was none. */
function showsNoCircle(play: Play, life: Life): boolean {
  const isOrdinary = !mayPlaceItself(life) && ['small', 'mid'].includes(sizeOf(life) ?? 'small');
  return isOrdinary && (assignedRow(play, life).row ?? CIRCLE_ROW) !== CIRCLE_ROW;
}

function turnsIn(play: Play, { lives, isFlag }: Batch): Turn[] {
  const hadNoCircle = !play.request && lives.some((life) => showsNoCircle(play, life));
  return lives.map((life) => {
    const { row, isInDoubt } = assignedRow(play, life);
    // That the flag zombie asks for a random row is only inferred.
    const isRandom = !isFlag && (life.asked.row ?? RANDOM_ROW) === RANDOM_ROW;
    return {
      life,
      gates: isRandom ? gatesOf(play, life) : undefined,
      row,
      isInDoubt: row === undefined ? isInDoubt || !play.request : isInDoubt && !hadNoCircle,
    };
  });
}

/** Each batch's turns. */
export const turnsOf = derived((play) => play.batches.map((batch) => turnsIn(play, batch)));
