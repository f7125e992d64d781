// A leader's retreat. All of it is STRENGTH-09.
import type { Inspection } from '../../judge/inspection.js';
import { afterText, breachBy, momentAfter, rounded } from '../../judge/play/breaches.js';
import { SCRIPTED } from '../../judge/play/cues.js';
import type { Life } from '../../judge/play/lives.js';
import { sightingsOf, stayedUntil } from '../../judge/play/places.js';
import { ROUNDED_X, roundingOfX, type Play } from '../../judge/play/play.js';
import type { Entry, Moment } from '../../judge/play/setting.js';
import { aliveUntil } from '../../judge/play/zombies.js';

const RETREAT_X = 232;
const RETREAT_SECONDS = 2.3;
/** Only a sight that is past the line however X was rounded calls for a retreat. */
const WELL_PAST_X = RETREAT_X - ROUNDED_X;

const isLeader = ({ created, asked }: Life): boolean | undefined => created.leader ?? asked.leader;

function inspectCause(play: Play, life: Life, retreated: Entry<'retreated'>, seen: Inspection): void {
  const { x } = retreated;
  const mayLead = isLeader(life) !== false;
  const isPast = x === undefined || x < RETREAT_X + roundingOfX(play);
  seen.insist('STRENGTH-09', mayLead && isPast, () => {
    const actual = mayLead ? `one at X ${rounded(x!)}` : 'that of no leader';
    return breachBy(life, retreated, `only a leader's retreat, below X ${RETREAT_X}`, actual);
  });
}

function inspectRemoval(play: Play, life: Life, retreated: Moment, seen: Inspection): void {
  const { removed, died } = life.first;
  const due = retreated.time + RETREAT_SECONDS;
  const mayBeDisturbed = died || !play.logs('died') || play.cues.some(({ command }) => command.remove);
  const isWatched = play.logs('removed') && (removed !== undefined || play.isBefore(due, play.end));
  if (mayBeDisturbed || !isWatched) return;
  seen.insist('STRENGTH-09', removed !== undefined && play.isAbout(removed.time, due), () => {
    const expected = `its removal ${RETREAT_SECONDS} s after its retreat`;
    return breachBy(life, removed ?? momentAfter(play, due), expected, afterText(removed, retreated.time));
  });
}

function inspectCrossing(play: Play, life: Life, seen: Inspection): void {
  const sightings = sightingsOf(play, life);
  const place = sightings.findIndex(({ x = Infinity }) => x < WELL_PAST_X);
  const past = sightings[place];
  if (!past || play.isBefore(aliveUntil(play, life), past.time)) return;
  // One that was put there has until the next update. One that walked there is late by now.
  const hasWalkedOn = past.event === 'lost' && sightings[place - 1]?.event !== 'moved' && play.logs('moved');
  if (!hasWalkedOn && !play.isBefore(past.time, stayedUntil(play, life, past), SCRIPTED)) return;
  const { retreated } = life.first;
  seen.insist('STRENGTH-09', retreated !== undefined && !play.isBefore(past.time, retreated.time, SCRIPTED), () =>
    breachBy(life, past, `a leader's retreat below X ${RETREAT_X}`, `none at X ${rounded(past.x!)}`),
  );
}

export function inspectRetreat(play: Play, life: Life, seen: Inspection): void {
  const { retreated } = life.first;
  if (retreated) {
    inspectCause(play, life, retreated, seen);
    inspectRemoval(play, life, retreated, seen);
  }
  if (isLeader(life) && play.logs('retreated')) inspectCrossing(play, life, seen);
}
