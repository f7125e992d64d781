// What each King and Fisherman found on the board as it arrived, and where it went.
import { ROWS } from '../../../engine/data/lawn.js';
import { ERASURE_SECONDS, longestOf } from '../../judge/play/animations.js';
import type { Life } from '../../judge/play/lives.js';
import { derived, type Play } from '../../judge/play/play.js';
import type { Moment } from '../../judge/play/setting.js';
import {
  aliveUntil,
  arrivalMoves,
  assignedRow,
  isCommanded,
  isFisherman,
  isKing,
  LAST_COLUMN_X,
  mayBeCaptured,
  mayPlaceItself,
  sightingsOf,
} from '../../judge/play/zombies.js';
import { isRejected } from '../health/curve.js';

/** Another of its class, which holds a row or may do so. */
export interface Rival {
  life: Life;
  /** Undefined if the play does not tell. */
  row: number | undefined;
  isCertain: boolean;
  standing: 'placed' | 'waiting' | 'dead';
}

export interface Arrival {
  life: Life;
  rivals: Rival[];
  rejected: boolean | undefined;
  /** The row in which its own placement found it. */
  ownRow: number | undefined;
  /** Where that placement left it. */
  place: (Moment & { x?: number; row?: number }) | undefined;
}

/** Its placement's move or, where that is not logged, the first sight of it that nothing else can have changed. */
function placeOf(play: Play, life: Life): Pick<Arrival, 'place' | 'ownRow'> {
  const moves = arrivalMoves(play, life);
  const own = moves.findLast(({ cause }) => cause !== 'circle');
  const captured = moves.find((move) => move !== own && move.index < (own?.index ?? Infinity));
  const isUncaptured = play.logs('moved') ? !captured && own?.cause !== undefined : !mayBeCaptured(play, life);
  const ownRow =
    own?.fromRow ??
    captured?.row ??
    (isUncaptured || (play.logs('moved') && !own) ? assignedRow(play, life).row : undefined);
  if (own) return { place: own, ownRow: own.cause || captured || !mayBeCaptured(play, life) ? ownRow : undefined };
  const later = sightingsOf(play, life).filter(
    ({ event }) => event !== 'placed' && event !== 'moved' && event !== 'stunned',
  );
  const isUndisturbed = play.request && !play.request.walking && !isCommanded(play, life, 'move');
  const station = [life.created, ...(isCommanded(play, life, 'move') ? [] : later)].find(
    ({ x }) => x === LAST_COLUMN_X,
  );
  return {
    place:
      (play.request || play.logs('moved') || station === life.created ? station : undefined) ??
      (isUndisturbed ? later[0] : undefined),
    ownRow,
  };
}

/** Whether a zombie is still in the board's list. Undefined if the play does not tell. KING-04 */
function isListed(play: Play, life: Life, time: number): boolean | undefined {
  const { erased, removed, died } = life.first;
  if (erased) return play.isAbout(erased.time, time) ? undefined : erased.time > time;
  if (
    life.origin === 'given' ||
    (play.logs('erased') && life.created.zombie !== undefined) ||
    play.isBefore(time, aliveUntil(play, life))
  )
    return true;
  if (died && play.logs('removed') && play.isBefore(time, removed?.time ?? Infinity)) return true;
  const gone = Math.min(removed?.time ?? Infinity, (died?.time ?? Infinity) + longestOf(play, 'death'));
  return play.isBefore(gone + ERASURE_SECONDS, time) ? false : undefined;
}

function rivalOf(play: Play, newcomer: Life, other: Arrival): Rival[] {
  const { life, rejected, place } = other;
  const { time, index } = newcomer.created;
  // That the placement goes by class is assumed, so a namesake of the class may or may not hold a row.
  const isKin = life.type === newcomer.type;
  if (life.created.index > index) {
    const isInBatch =
      life.wave === newcomer.wave && play.batches.some(({ lives }) => lives.includes(life) && lives.includes(newcomer));
    return isInBatch
      ? [{ life, row: assignedRow(play, life).row, isCertain: isKin && play.isInOrder, standing: 'waiting' }]
      : [];
  }
  const listed = isListed(play, life, time);
  if (listed === false) return [];
  const moves = life.events.filter(
    (entry) => entry.event === 'moved' && entry.cause === 'script' && !play.isBefore(time, entry.time),
  );
  const isAstray = moves.length > 0 || (!play.logs('moved') && isCommanded(play, life, 'move', time));
  // Where a rejected newcomer stays is assumed too.
  const row =
    life.origin === 'given'
      ? life.created.row
      : isAstray
        ? undefined
        : rejected
          ? (life.first.rejected?.row ?? other.ownRow)
          : place?.row;
  const isDead = life.endedAt <= time || life.asked.removed || life.asked.state !== undefined;
  const isCertain =
    isKin && listed === true && rejected === false && !isAstray && (play.isInOrder || life.wave !== newcomer.wave);
  return [{ life, row, isCertain, standing: isDead ? 'dead' : 'placed' }];
}

export const arrivalsOf = derived((play): Arrival[] => {
  const all = play.lives
    .filter(mayPlaceItself)
    .map((life): Arrival => ({ life, rivals: [], rejected: isRejected(play, life), ...placeOf(play, life) }));
  const newcomers = all.filter(({ life }) => life.wave !== undefined && (isKing(life) || isFisherman(life)));
  for (const arrival of newcomers) {
    const { life } = arrival;
    const kin = all.filter(
      (other) =>
        other !== arrival && (other.life.sheet.ZombieClass ?? life.sheet.ZombieClass) === life.sheet.ZombieClass,
    );
    arrival.rivals = kin.flatMap((other) => rivalOf(play, life, other));
  }
  return newcomers;
});

/** The rows that nothing can have ruled out. Each rival whose row is unknown may hold any one of them. */
export function freeRows(
  { request, isJoinedLate }: Play,
  { life, rivals, ownRow }: Arrival,
): { rows: number[]; unknown: number } {
  const held = [...rivals.map(({ row }) => row), ...(isKing(life) ? [ownRow] : [])];
  const { rowCount = ROWS.length, disabledRows = [] } = request ?? {};
  return {
    rows: ROWS.filter((row) => row < rowCount && !disabledRows.includes(row) && !held.includes(row)),
    unknown: isJoinedLate ? ROWS.length : held.filter((row) => row === undefined).length,
  };
}
