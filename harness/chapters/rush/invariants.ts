import { COLUMN_WIDTH } from '../../../engine/data/lawn.js';
import type { Inspection } from '../../judge/inspection.js';
import { breachBy, rounded } from '../../judge/play/breaches.js';
import { SCRIPTED } from '../../judge/play/cues.js';
import { eventsOf, type Life } from '../../judge/play/lives.js';
import { sightingsOf, stayedUntil, type Sighting } from '../../judge/play/places.js';
import { roundingOfX, type Play } from '../../judge/play/play.js';
import { aliveUntil, mayPlaceItself } from '../../judge/play/zombies.js';
import { inspectPace, RUSH_END_X } from './pace.js';

/** Whether it should start at a rush. Undefined if the play does not tell. RUSH-01, RUSH-02 */
function shouldRush(play: Play, { origin, sheet, asked }: Life): boolean | undefined {
  const isOfNoWave = origin === 'portal' || (asked.marker ?? 0) < 0;
  if (isOfNoWave || sheet.HastyOnStart === false || play.rush === false) return false;
  return origin === 'summoned' || sheet.ZombieClass === undefined ? undefined : play.rush;
}

function reasonNotToRush(play: Play, { origin }: Life): string {
  if (origin === 'portal') return "it is a portal's child";
  return play.rush === false ? 'the option is off' : 'its type is not hasty';
}

/** RUSH-01, RUSH-02 */
function inspectStart(play: Play, life: Life, seen: Inspection): void {
  const { created, first } = life;
  const [should, did] = [shouldRush(play, life), first['rush-ended'] ? true : created.rushing];
  if (should === undefined || did === undefined) return;
  seen.insist(should || play.rush === false ? 'RUSH-01' : 'RUSH-02', did === should, () => {
    const expected = should
      ? 'a rush, as it is hasty and the option is on'
      : `no rush, as ${reasonNotToRush(play, life)}`;
    return breachBy(life, created.rushing === did ? created : first['rush-ended']!, expected, did ? 'a rush' : 'none');
  });
}

/** RUSH-03 */
function inspectEnd(play: Play, life: Life, seen: Inspection): void {
  const [ended, again] = eventsOf(life, 'rush-ended');
  if (!ended) return;
  const { x = RUSH_END_X } = ended;
  seen.insist('RUSH-03', x <= RUSH_END_X + roundingOfX(play) && !again, () => {
    const actual = again ? 'a second end' : `at X ${rounded(x)}`;
    return breachBy(life, again ?? ended, `its rush to end once, at X ${RUSH_END_X}`, actual);
  });
}

/** Whether it has been past the line for a while: it walked a cell beyond it, or it stayed there. */
function isLongPast(play: Play, life: Life, past: Sighting): boolean {
  const hasOnlyWalked = play.logs('moved') && !life.first.moved;
  const isAlive = !play.isBefore(aliveUntil(play, life), past.time);
  if (hasOnlyWalked && isAlive && past.x! < RUSH_END_X - COLUMN_WIDTH) return true;
  return play.isBefore(past.time, stayedUntil(play, life, past), 2 * SCRIPTED);
}

/** A rush does not go on past the line. RUSH-03 */
function inspectCrossing(play: Play, life: Life, seen: Inspection): void {
  const didRush = life.created.rushing ?? (life.origin === 'given' && shouldRush(play, life));
  const mayBeHeld = mayPlaceItself(life) || life.first.stunned || life.first['pipe-entered'];
  if (!didRush || mayBeHeld || !play.logs('rush-ended')) return;
  const ended = life.first['rush-ended'];
  const past = sightingsOf(play, life).find(({ x = Infinity }) => x <= RUSH_END_X);
  if (!past || past === ended || !isLongPast(play, life, past)) return;
  seen.insist('RUSH-03', ended !== undefined && !play.isBefore(past.time, ended.time, SCRIPTED), () =>
    breachBy(life, past, `its rush to end at X ${RUSH_END_X}`, `still rushing at X ${rounded(past.x!)}`),
  );
}

export function inspectRush(play: Play, seen: Inspection): void {
  for (const life of play.lives) {
    inspectStart(play, life, seen);
    inspectEnd(play, life, seen);
    inspectCrossing(play, life, seen);
    inspectPace(play, life, seen);
  }
}
