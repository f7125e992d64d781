// What each King and Fisherman found on the board as it arrived, and where it went.
import { LAST_COLUMN_X, ROWS } from '../../../engine/data/lawn.js';
import type { Life } from '../../judge/play/lives.js';
import {
  arrivalMoves,
  assignedRow,
  isLeftAlone,
  mayBeCaptured,
  sightingsOf,
  type Sighting,
} from '../../judge/play/places.js';
import { derived, enabledRows, type Play } from '../../judge/play/play.js';
import type { Entry } from '../../judge/play/setting.js';
import { isCommanded, isFisherman, isKing, mayPlaceItself } from '../../judge/play/zombies.js';
import { isRejected } from '../health/shares.js';
import { rivalsOf, type Rival } from './rivals.js';

/** What came of a zombie's own placement. */
export interface Placement {
  life: Life;
  rejected: boolean | undefined;
  /** The row in which its own placement found it. */
  ownRow: number | undefined;
  /** Where that placement left it. */
  place: Sighting | undefined;
}

export interface Arrival extends Placement {
  rivals: Rival[];
}

/** Undefined if a circle can have moved it first, unseen. */
function ownRowOf(play: Play, life: Life, own?: Entry<'moved'>, capture?: Entry<'moved'>): number | undefined {
  const mayBeTheCapture = own && !own.cause && !capture && mayBeCaptured(play, life);
  if (mayBeTheCapture) return undefined;
  const shown = own?.fromRow ?? capture?.row;
  if (shown !== undefined) return shown;
  const isUncaptured = play.logs('moved') ? !own || (!capture && own.cause !== undefined) : !mayBeCaptured(play, life);
  return isUncaptured ? assignedRow(play, life).row : undefined;
}

/** Where its placement's move is not logged, the first sight of it that nothing else can have changed. */
function firstStation(play: Play, life: Life): Sighting | undefined {
  if (life.created.x === LAST_COLUMN_X) return life.created;
  if (isCommanded(play, life, 'move') || !(play.request || play.logs('moved'))) return undefined;
  const later = sightingsOf(play, life).filter(
    ({ event }) => event !== 'placed' && event !== 'moved' && event !== 'stunned',
  );
  return later.find(({ x }) => x === LAST_COLUMN_X) ?? (isLeftAlone(play, life) ? later[0] : undefined);
}

function placementOf(play: Play, life: Life): Placement {
  const moves = arrivalMoves(play, life);
  const own = moves.findLast(({ cause }) => cause !== 'circle');
  const capture = moves.find(({ index }) => index < (own?.index ?? Infinity));
  return {
    life,
    rejected: isRejected(play, life),
    ownRow: ownRowOf(play, life, own, capture),
    place: own ?? firstStation(play, life),
  };
}

export const arrivalsOf = derived((play): Arrival[] => {
  const placements = play.lives.filter(mayPlaceItself).map((life) => placementOf(play, life));
  return placements
    .filter(({ life }) => life.wave !== undefined && (isKing(life) || isFisherman(life)))
    .map((placement) => ({ ...placement, rivals: rivalsOf(play, placement.life, placements) }));
});

/** The rows that nothing can have ruled out. Each rival whose row is unknown may hold any one of them. */
export function freeRows(play: Play, { life, rivals, ownRow }: Arrival): { rows: number[]; unknown: number } {
  const held = rivals.map(({ row }) => row);
  if (isKing(life)) held.push(ownRow);
  return {
    rows: enabledRows(play).filter((row) => !held.includes(row)),
    unknown: play.isJoinedLate ? ROWS.length : held.filter((row) => row === undefined).length,
  };
}
