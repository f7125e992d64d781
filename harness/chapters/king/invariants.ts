import { LAST_COLUMN_X, ROWS } from '../../../engine/data/lawn.js';
import type { RuleId } from '../../../engine/rule-id.js';
import type { Breach, Inspection, Suspect } from '../../judge/inspection.js';
import { breachBy, rounded } from '../../judge/play/breaches.js';
import type { Life } from '../../judge/play/lives.js';
import { arrivalMoves, type Sighting } from '../../judge/play/places.js';
import { ROUNDED_X, type Play } from '../../judge/play/play.js';
import { hasId, isKing } from '../../judge/play/zombies.js';
import { arrivalsOf, freeRows, type Arrival } from './arrivals.js';
import { inspectEvictions, inspectRejection } from './rejections.js';
import type { Rival } from './rivals.js';

const HOLDS: Record<Rival['standing'], string> = {
  placed: 'holds',
  waiting: 'holds while it waits for its own placement',
  dead: 'holds until it is erased',
};

const ruleOfRow = (life: Life): RuleId => (isKing(life) ? 'KING-01' : 'KING-02');

/** KING-01, KING-02, KING-03, KING-04 */
function inspectHeldRows({ life, rivals }: Arrival, place: Sighting, seen: Inspection): void {
  const certain = rivals.filter(({ isCertain, row }) => isCertain && row !== undefined);
  if (certain.length === 0) return;
  const holders = certain.filter(({ row }) => row === place.row);
  const holder = holders.find(({ standing }) => standing === 'placed') ?? holders[0];
  const about = (rule: RuleId, standing: Rival['standing']): Suspect => [
    rule,
    certain.some((rival) => rival.standing === standing),
    holder?.standing === standing,
  ];
  seen.insistAmong([about('KING-03', 'waiting'), about('KING-04', 'dead'), [ruleOfRow(life), true]], !holder, () => {
    const expected = `any row but ${place.row}, which ${holder!.life.id} ${HOLDS[holder!.standing]}`;
    return breachBy(life, place, expected, `row ${place.row}`);
  });
}

/** A King leaves the row that it arrived in, and a Fisherman keeps it if he can. KING-01, KING-02 */
function inspectOwnRow(play: Play, arrival: Arrival, place: Sighting, seen: Inspection): void {
  const { life, ownRow } = arrival;
  if (ownRow === undefined) return;
  const breach = (expected: string): Breach => breachBy(life, place, expected, `row ${place.row}`);
  if (isKing(life)) {
    seen.insist('KING-01', place.row !== ownRow, () => breach(`any row but ${ownRow}, which it arrived in`));
    return;
  }
  const { rows, unknown } = freeRows(play, arrival);
  if (unknown > 0 || !rows.includes(ownRow)) return;
  seen.insist('KING-02', place.row === ownRow, () => breach(`row ${ownRow}, which it arrived in and is free`));
}

/** Those that were placed stand in different rows, wherever those are. */
function isOneTooMany({ rivals }: Arrival): boolean {
  return rivals.filter(({ isCertain, standing }) => isCertain && standing === 'placed').length >= ROWS.length;
}

function isBoardFull({ life, rivals, ownRow }: Arrival): boolean {
  const certain = rivals.filter(({ isCertain }) => isCertain);
  return ROWS.every((row) => (isKing(life) && row === ownRow) || certain.some((rival) => rival.row === row));
}

function mustShowMove(play: Play, life: Life): boolean {
  if (!play.logs('moved') || !hasId(life)) return false;
  return (
    play.request !== undefined || (play.logs('placed') && isKing(life) && play.isBefore(life.created.time, play.end))
  );
}

/** KING-05 */
function inspectColumn(play: Play, { life, place }: Arrival, seen: Inspection): void {
  if (place?.x === undefined && !mustShowMove(play, life)) return;
  const hasMoved = place !== undefined || arrivalMoves(play, life).length > 0;
  const x = place?.x ?? LAST_COLUMN_X;
  seen.insist('KING-05', hasMoved && Math.abs(x - LAST_COLUMN_X) < ROUNDED_X, () =>
    breachBy(
      life,
      place ?? life.created,
      `a place at X ${LAST_COLUMN_X}, or a rejection`,
      place ? `X ${rounded(x)}` : 'neither',
    ),
  );
}

/** KING-05, KING-06 */
function inspectAdmission(play: Play, arrival: Arrival, seen: Inspection): void {
  const { life, place } = arrival;
  if (isOneTooMany(arrival) || (place?.row === undefined && isBoardFull(arrival))) {
    seen.insist('KING-06', false, () => breachBy(life, life.created, 'a rejection, as no row is left', 'none'));
    return;
  }
  inspectColumn(play, arrival, seen);
  if (place?.row === undefined) return;
  seen.insist('KING-05', ROWS.includes(place.row), () =>
    breachBy(life, place, 'a row from 0 to 4', `row ${place.row}`),
  );
  inspectHeldRows(arrival, place, seen);
  inspectOwnRow(play, arrival, place, seen);
}

export function inspectKings(play: Play, seen: Inspection): void {
  // Where a circle had the last word, no row is the placement's own.
  if (seen.findings.some(({ rule }) => rule === 'SPAWN-06')) return;
  for (const arrival of arrivalsOf(play)) {
    if (arrival.rejected === undefined) continue;
    if (arrival.rejected) inspectRejection(play, arrival, seen);
    inspectEvictions(play, arrival, seen);
    if (!arrival.rejected) inspectAdmission(play, arrival, seen);
  }
}
