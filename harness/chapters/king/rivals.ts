// The others of its class that a King or a Fisherman finds on the board.
import type { Life } from '../../judge/play/lives.js';
import { assignedRow, movesOf } from '../../judge/play/places.js';
import type { Play } from '../../judge/play/play.js';
import type { Entry } from '../../judge/play/setting.js';
import { aliveUntil, erasedBy, hasId, isCommanded } from '../../judge/play/zombies.js';
import type { Placement } from './arrivals.js';

/** Another of its class, which holds a row or may do so. */
export interface Rival {
  life: Life;
  /** Undefined if the play does not tell. */
  row: number | undefined;
  isCertain: boolean;
  standing: 'placed' | 'waiting' | 'dead';
}

/** Whether a zombie is still in the board's list. Undefined if the play does not tell. KING-04 */
function isListed(play: Play, life: Life, time: number): boolean | undefined {
  const { erased, removed, died } = life.first;
  if (erased) return play.isAbout(erased.time, time) ? undefined : erased.time > time;
  const isNeverErased = life.origin === 'given' || (play.logs('erased') && hasId(life));
  const isDying = died && play.logs('removed') && play.isBefore(time, removed?.time ?? Infinity);
  if (isNeverErased || isDying || play.isBefore(time, aliveUntil(play, life))) return true;
  return play.isBefore(erasedBy(play, life), time) ? false : undefined;
}

/** A move along its row leaves it the row. */
function mayBeAstray(play: Play, life: Life, time: number): boolean {
  const mayChangeRow = ({ row, fromRow }: Entry<'moved'>): boolean => row === undefined || row !== fromRow;
  if (movesOf(life, 'script').some((move) => mayChangeRow(move) && !play.isBefore(time, move.time))) return true;
  return !play.logs('moved') && isCommanded(play, life, 'move', time);
}

/** Where a rejected newcomer stays is assumed. */
function rowHeldBy({ life, rejected, place, ownRow }: Placement, isAstray: boolean): number | undefined {
  if (life.origin === 'given') return life.created.row;
  if (isAstray) return undefined;
  return rejected ? (life.first.rejected?.row ?? ownRow) : place?.row;
}

/** One that comes later in the same batch is on the board already. KING-03 */
function waitingRival(play: Play, newcomer: Life, life: Life): Rival | undefined {
  if (life.wave !== newcomer.wave) return undefined;
  if (!play.batches.some(({ lives }) => lives.includes(life) && lives.includes(newcomer))) return undefined;
  return { life, row: assignedRow(play, life).row, isCertain: play.isInOrder, standing: 'waiting' };
}

function olderRival(play: Play, newcomer: Life, other: Placement): Rival | undefined {
  const { life, rejected } = other;
  const { time } = newcomer.created;
  const listed = isListed(play, life, time);
  if (listed === false) return undefined;
  const isAstray = mayBeAstray(play, life, time);
  const cameFirst = play.isInOrder || life.wave !== newcomer.wave;
  const isCertain = listed === true && rejected === false && !isAstray && cameFirst;
  const isDead = life.endedAt <= time || life.asked.removed || life.asked.state !== undefined;
  return { life, row: rowHeldBy(other, isAstray), isCertain, standing: isDead ? 'dead' : 'placed' };
}

export function rivalsOf(play: Play, newcomer: Life, placements: readonly Placement[]): Rival[] {
  const ownClass = newcomer.sheet.ZombieClass;
  return placements.flatMap((other) => {
    const { life } = other;
    if (life === newcomer || (life.sheet.ZombieClass ?? ownClass) !== ownClass) return [];
    const isLater = life.created.index > newcomer.created.index;
    const rival = isLater ? waitingRival(play, newcomer, life) : olderRival(play, newcomer, other);
    // That the placement goes by class is assumed, so another type of the class may or may not hold a row.
    return rival ? { ...rival, isCertain: rival.isCertain && life.type === newcomer.type } : [];
  });
}
