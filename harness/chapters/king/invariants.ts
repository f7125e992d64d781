import { ROWS } from '../../../engine/data/lawn.js';
import type { Inspection } from '../../judge/inspection.js';
import { breachBy, rounded, SCRIPTED, type Play } from '../../judge/play/play.js';
import { arrivalMoves, isCommanded, isKing, LAST_COLUMN_X } from '../../judge/play/zombies.js';
import { arrivalsOf, freeRows, type Arrival, type Rival } from './arrivals.js';

/** KING-01, KING-02, KING-03, KING-04 */
function inspectRow(play: Play, arrival: Arrival, seen: Inspection): void {
  const { life, rivals, ownRow, place } = arrival;
  const row = place!.row!;
  const rule = isKing(life) ? 'KING-01' : 'KING-02';
  const certain = rivals.filter((rival) => rival.isCertain && rival.row !== undefined);
  const holder =
    certain.find((rival) => rival.row === row && rival.standing === 'placed') ??
    certain.find((rival) => rival.row === row);
  const any = (standing: Rival['standing']) =>
    [certain.some((rival) => rival.standing === standing), holder?.standing === standing] as const;
  if (certain.length > 0)
    seen.insistAmong(
      [
        ['KING-03', ...any('waiting')],
        ['KING-04', ...any('dead')],
        [rule, true],
      ],
      !holder,
      () => {
        const state = { placed: '', waiting: ' while it waits for its own placement', dead: ' until it is erased' }[
          holder!.standing
        ];
        return breachBy(life, place!, `any row but ${row}, which ${holder!.life.id} holds${state}`, `row ${row}`);
      },
    );
  if (ownRow === undefined) return;
  if (isKing(life))
    seen.insist(rule, row !== ownRow, () =>
      breachBy(life, place!, `any row but ${ownRow}, which it arrived in`, `row ${row}`),
    );
  const { rows, unknown } = freeRows(play, arrival);
  if (!isKing(life) && unknown === 0 && rows.includes(ownRow))
    seen.insist(rule, row === ownRow, () =>
      breachBy(life, place!, `row ${ownRow}, which it arrived in and is free`, `row ${row}`),
    );
}

/** KING-05, KING-06 */
function inspectAdmission(play: Play, arrival: Arrival, seen: Inspection): void {
  const { life, rivals, ownRow, place } = arrival;
  const certain = rivals.filter(({ isCertain }) => isCertain);
  const held = new Set([...certain.map(({ row }) => row), isKing(life) ? ownRow : undefined]);
  // Those that were placed stand in different rows, wherever those are.
  const isFull =
    ROWS.every((row) => held.has(row)) || certain.filter(({ standing }) => standing === 'placed').length >= ROWS.length;
  if (isFull && place?.row === undefined)
    return void seen.insist('KING-06', false, () =>
      breachBy(life, life.created, 'a rejection, as no row is left', 'none'),
    );

  const mustMove =
    play.logs('moved') &&
    (play.request !== undefined || (play.logs('placed') && isKing(life))) &&
    life.created.zombie !== undefined &&
    play.isBefore(life.created.time, play.end + (play.request ? Infinity : 0));
  const hasMoved = arrivalMoves(play, life).length > 0 || place !== undefined;
  if (mustMove || place?.x !== undefined)
    seen.insist('KING-05', hasMoved && Math.abs((place?.x ?? LAST_COLUMN_X) - LAST_COLUMN_X) < 0.5, () =>
      breachBy(
        life,
        place ?? life.created,
        `a place at X ${LAST_COLUMN_X}, or a rejection`,
        place ? `X ${rounded(place.x!)}` : 'neither',
      ),
    );
  if (place?.row === undefined) return;
  seen.insist('KING-05', ROWS.includes(place.row), () =>
    breachBy(life, place, 'a row from 0 to 4', `row ${place.row}`),
  );
  inspectRow(play, arrival, seen);
}

/** KING-06, KING-07 */
function inspectRejection(play: Play, arrival: Arrival, seen: Inspection): void {
  const { life, rivals } = arrival;
  const { died, removed, rejected = died ?? removed ?? life.created } = life.first;
  const { rows, unknown } = freeRows(play, arrival);
  seen.insist('KING-06', rows.length <= unknown, () =>
    breachBy(life, rejected, `a place, as ${unknown ? 'a row' : `row ${rows[0]}`} is free`, 'a rejection'),
  );

  const isAtOnce = (entry: { time: number } | undefined): boolean =>
    entry !== undefined && play.isAbout(entry.time, rejected.time);
  const isWatched = play.request !== undefined || play.isBefore(rejected.time, play.end);
  if (isKing(life) && play.logs('died') && isWatched)
    seen.insist('KING-06', isAtOnce(died), () =>
      breachBy(life, rejected, 'a rejected King to die at once', 'no death'),
    );
  if (!isKing(life) && (died || play.logs('removed')) && isWatched)
    seen.insist('KING-06', !(died?.cause === 'rejection') && (isAtOnce(removed) || !play.logs('removed')), () =>
      breachBy(
        life,
        rejected,
        'a rejected Fisherman to be removed at once, without dying',
        died ? 'a death' : 'no removal',
      ),
    );

  const retry = life.events.find(
    (entry) => entry.event === 'moved' && entry.cause === 'placement' && entry.index > rejected.index,
  );
  seen.insist('KING-07', !retry, () => breachBy(life, retry!, 'no second try after a rejection', 'a placement'));
  inspectEvictions(play, arrival, rivals, seen);
}

/** KING-07 */
function inspectEvictions(play: Play, { life }: Arrival, rivals: readonly Rival[], seen: Inspection): void {
  const { time } = life.created;
  const isOrdered =
    play.request?.lifetime !== undefined || play.cues.some((cue) => play.isAbout(cue.time, time, SCRIPTED));
  const evicted = rivals.find(({ life: older }) => {
    const { died, removed } = older.first;
    if (older.wave === life.wave || !play.isAbout(older.endedAt, time)) return false;
    return died?.cause === 'rejection'
      ? play.isBefore(older.created.time, time)
      : play.request !== undefined &&
          !isOrdered &&
          !older.first.retreated &&
          !isCommanded(play, older, 'remove') &&
          Boolean(died ?? removed) &&
          play.isBefore(older.created.time, time) &&
          died?.cause !== 'idle';
  });
  if (evicted)
    seen.insist('KING-07', false, () =>
      breachBy(evicted.life, life.created, `to stay when ${life.id} arrives`, 'evicted'),
    );
}

export function inspectKings(play: Play, seen: Inspection): void {
  // Where a circle had the last word, no row is the placement's own.
  if (seen.findings.some(({ rule }) => rule === 'SPAWN-06')) return;
  for (const arrival of arrivalsOf(play)) {
    if (arrival.rejected) inspectRejection(play, arrival, seen);
    if (arrival.rejected !== false) continue;
    inspectEvictions(play, arrival, arrival.rivals, seen);
    inspectAdmission(play, arrival, seen);
  }
}
