import type { Range } from '../../../engine/random/draws.js';
import type { Inspection } from '../../judge/inspection.js';
import { breachBy, rounded } from '../../judge/play/breaches.js';
import { SCRIPTED } from '../../judge/play/cues.js';
import type { Life } from '../../judge/play/lives.js';
import { sightingsOf, type Sighting } from '../../judge/play/places.js';
import type { Play } from '../../judge/play/play.js';
import { aliveUntil, mayPlaceItself } from '../../judge/play/zombies.js';

const RUSH_END_X = 792;
/** Only the doubling is documented, so a gait may vary by this much. */
const GAIT = 1.1;

/** Whether it should start at a rush. Undefined if the play does not tell. RUSH-01, RUSH-02 */
function shouldRush(play: Play, { origin, sheet, asked }: Life): boolean | undefined {
  if (origin === 'portal' || sheet.HastyOnStart === false || play.rush === false) return false;
  if ((asked.marker ?? 0) < 0) return false;
  return origin === 'summoned' || sheet.ZombieClass === undefined ? undefined : play.rush;
}

function inspectStart(play: Play, life: Life, seen: Inspection): void {
  const ended = life.first['rush-ended'];
  const [expected, rushing] = [shouldRush(play, life), ended ? true : life.created.rushing];
  if (expected === undefined || rushing === undefined) return;
  const reason = expected
    ? 'as it is hasty and the option is on'
    : life.origin === 'portal'
      ? "as it is a portal's child"
      : play.rush === false
        ? 'as the option is off'
        : 'as its type is not hasty';
  seen.insist(expected || play.rush === false ? 'RUSH-01' : 'RUSH-02', rushing === expected, () =>
    breachBy(
      life,
      life.created.rushing === rushing ? life.created : ended!,
      `${expected ? 'a' : 'no'} rush, ${reason}`,
      rushing ? 'a rush' : 'none',
    ),
  );
}

/** RUSH-03 */
function inspectEnd(play: Play, life: Life, sightings: readonly Sighting[], seen: Inspection): void {
  const [ended, again] = life.events.filter((entry) => entry.event === 'rush-ended');
  if (ended) {
    const { x = RUSH_END_X } = ended;
    seen.insist('RUSH-03', x <= RUSH_END_X + (play.request ? 0 : 0.5) && !again, () =>
      breachBy(
        life,
        again ?? ended,
        `its rush to end once, at X ${RUSH_END_X}`,
        again ? 'a second end' : `at X ${rounded(x)}`,
      ),
    );
  }
  if (!play.logs('rush-ended') || !(life.created.rushing ?? (life.origin === 'given' && shouldRush(play, life))))
    return;
  const place = sightings.findIndex(({ x = Infinity }) => x <= RUSH_END_X);
  const past = sightings[place];
  if (!past || past === ended || mayPlaceItself(life) || life.first.stunned || life.first['pipe-entered']) return;
  const next = sightings.slice(place + 1).find(({ event }) => event === 'moved')?.time ?? Infinity;
  const hasWalkedOn =
    past.event !== 'moved' &&
    play.logs('moved') &&
    past.x! < RUSH_END_X - 64 &&
    !play.isBefore(aliveUntil(play, life), past.time) &&
    !life.first.moved;
  if (!hasWalkedOn && !play.isBefore(past.time, Math.min(next, aliveUntil(play, life), play.end), 2 * SCRIPTED)) return;
  seen.insist('RUSH-03', ended !== undefined && !play.isBefore(past.time, ended.time, SCRIPTED), () =>
    breachBy(life, past, `its rush to end at X ${RUSH_END_X}`, `still rushing at X ${rounded(past.x!)}`),
  );
}

interface Stretch {
  from: Sighting;
  to: Sighting;
  speed: Range;
}

/** The stretches that it walked undisturbed, from one sight of it to the next. */
function stretchesOf(play: Play, life: Life, sightings: readonly Sighting[]): Stretch[] {
  const stops = ['stunned', 'pipe-entered', 'retreated', 'changed', 'died', 'removed'];
  const stop = sightings.findIndex(({ event = '' }) => stops.includes(event));
  const walk = [
    ...(life.origin === 'given' ? [life.created] : []),
    ...(stop < 0 ? sightings : sightings.slice(0, stop + 1)),
  ];
  return walk.slice(1).flatMap((to, place) => {
    const from = walk[place]!;
    const distance = from.x! - (to.event === 'moved' ? ((to as { fromX?: number }).fromX ?? NaN) : to.x!);
    const [time, slack] = [
      to.time - Math.max(0, from.time),
      play.slack(to.time, life.origin === 'given' ? SCRIPTED : 0),
    ];
    return time > 3 * slack && distance > 0
      ? [{ from, to, speed: { min: distance / (time + slack), max: distance / (time - slack) } }]
      : [];
  });
}

/** How fast a zombie walks is assumed, so its rush is held to its own later walk. RUSH-01, RUSH-03 */
function inspectPace(play: Play, life: Life, sightings: readonly Sighting[], seen: Inspection): void {
  const ended = life.first['rush-ended'];
  const isDisturbed = play.cues.some(
    ({ command }) => command.state ?? command.conditions ?? (!play.logs('moved') && command.move),
  );
  if (!ended || !play.request?.walking || isDisturbed || mayPlaceItself(life)) return;
  const stretches = stretchesOf(play, life, sightings);
  const rush = stretches.findLast(({ to }) => to.index <= ended.index);
  if (!rush) return;
  const slowest = rush.speed.min;
  // A rush that ends late has gone on past the line, by more than an update or two can carry it.
  if (rush.to === ended)
    seen.insist(
      'RUSH-03',
      RUSH_END_X - ended.x! <= rush.speed.max * play.slack(ended.time) || rush.from.x! <= RUSH_END_X,
      () => breachBy(life, ended, `its rush to end at X ${RUSH_END_X}`, `at X ${rounded(ended.x!)}`),
    );
  for (const { from, to, speed } of stretches.filter((stretch) => stretch.from.index >= ended.index)) {
    const holds = slowest <= 2 * speed.max * GAIT && rush.speed.max * GAIT >= 2 * speed.min;
    const middle = ({ min, max }: Range): number => rounded((2 * min * max) / (min + max));
    const isKnockedBack = from.x! > RUSH_END_X;
    const breach = () =>
      breachBy(
        life,
        to,
        `half the ${middle(rush.speed)} a second of its rush${isKnockedBack ? ', knocked back or not' : ''}`,
        `${middle(speed)} a second`,
      );
    if (!seen.insist(isKnockedBack ? 'RUSH-03' : 'RUSH-01', holds, breach)) return;
  }
}

export function inspectRush(play: Play, seen: Inspection): void {
  for (const life of play.lives) {
    inspectStart(play, life, seen);
    if (life.created.rushing === false && !life.first['rush-ended']) continue;
    const sightings = sightingsOf(play, life);
    inspectEnd(play, life, sightings, seen);
    inspectPace(play, life, sightings, seen);
  }
}
