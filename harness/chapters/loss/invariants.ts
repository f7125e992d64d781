import { COUNTED } from '../../../engine/battle/zombie.js';
import { LEFT } from '../../../engine/data/lawn.js';
import type { RuleId } from '../../../engine/rule-id.js';
import type { Breach, Inspection } from '../../judge/inspection.js';
import { breachAt, breachBy, rounded } from '../../judge/play/breaches.js';
import { SCRIPTED } from '../../judge/play/cues.js';
import type { Life } from '../../judge/play/lives.js';
import { FASTEST_WALK, hasWalkedTo, sightingsOf, stayedUntil, type Sighting } from '../../judge/play/places.js';
import { FLOAT_ERROR_OF_X, roundingOfX, type Play } from '../../judge/play/play.js';
import type { Entry } from '../../judge/play/setting.js';

/** How far the board's flag moves the boundary. LOSS-03 */
const SHIFT = 30;

/** LOSS-01 */
const boundaryOf = ({ game }: Play): number => LEFT + game.settings.ZombieWinPositionX;

const ruleOfBoundary = ({ request }: Play): RuleId => (request?.shiftedBoundary ? 'LOSS-03' : 'LOSS-01');

/** In ascending order. Which way the board's flag moves the boundary is only inferred. LOSS-03 */
function boundariesOf(play: Play): number[] {
  return (play.request?.shiftedBoundary ? [-SHIFT, SHIFT] : [0]).map((shift) => boundaryOf(play) + shift);
}

/** A log does not say whether the board's flag was set. */
const unknownShift = ({ request }: Play): number => (request ? 0 : SHIFT);

const canWin = ({ asked, sheet }: Life): boolean => asked.canTriggerWin ?? sheet.CanTriggerZombieWin ?? true;

function lossBreach(lost: Entry<'lost'>, expected: string): Breach {
  return breachAt(lost, 'the loss', expected, `a zombie at X ${rounded(lost.x!)}`);
}

/** The level is not lost short of the boundary. Gives the boundaries that the loss leaves possible. LOSS-01, LOSS-03 */
function inspectLine(play: Play, lost: Entry<'lost'>, seen: Inspection): number[] {
  const [x, boundaries] = [lost.x!, boundariesOf(play)];
  const leeway = Math.max(roundingOfX(play), FLOAT_ERROR_OF_X);
  const possible = boundaries.filter((boundary) => x <= boundary + leeway);
  const mayBeShifted = !play.request && possible.length === 0 && x <= boundaryOf(play) + SHIFT + leeway;
  seen.suppose(ruleOfBoundary(play), mayBeShifted ? ['LOSS-04'] : [], possible.length > 0, () =>
    lossBreach(lost, `a zombie at X ${boundaries.at(-1)} or less`),
  );
  return possible;
}

/** One that walks in is no further past the boundary than a few updates can carry it. LOSS-01, LOSS-03 */
function inspectOvershoot(play: Play, loser: Life, boundaries: readonly number[], seen: Inspection): void {
  const [lost, outermost] = [loser.first.lost!, boundaries.at(-1)!];
  if (lost.x === undefined || !hasWalkedTo(play, loser, outermost)) return;
  const pace = play.request ? (loser.sheet.Speed ?? 1) : 1;
  const furthest = boundaries[0]! - FASTEST_WALK * play.slack(lost.time) * pace - unknownShift(play);
  seen.insist(ruleOfBoundary(play), lost.x >= furthest, () =>
    lossBreach(lost, `the loss as a zombie reaches X ${outermost}`),
  );
}

function isPlainWalker({ asked, first, origin, type }: Life): boolean {
  const isAsItCame = (asked.flags ?? COUNTED) === COUNTED && !asked.conditions && !first.changed && !first.retreated;
  return isAsItCame && origin !== 'summoned' && type !== undefined;
}

/** It has been past the boundary for a while if it walked this far beyond it. */
function diedFarBeyond(play: Play, life: Life, { event, time, x }: Sighting): boolean {
  const hasWalked = !play.request && play.logs('moved') && !life.first.moved;
  const isFarBeyond = x! < boundaryOf(play) - SHIFT - FASTEST_WALK * play.slack(time);
  return event === 'died' && time <= play.end && hasWalked && isFarBeyond;
}

/** The sights of a zombie that would have lost the level there, had that been past the boundary. */
function staysOf(play: Play, life: Life): Sighting[] {
  if (!isPlainWalker(life)) return [];
  const hasStayed = (sighting: Sighting): boolean =>
    diedFarBeyond(play, life, sighting) || play.isBefore(sighting.time, stayedUntil(play, life, sighting), SCRIPTED);
  return sightingsOf(play, life)
    .filter(({ x = Infinity, event }) => x <= boundaryOf(play) + SHIFT && event !== 'lost')
    .filter(hasStayed);
}

/** Play goes on with a zombie past the boundary only if it cannot win. LOSS-01, LOSS-02, LOSS-03 */
function inspectStays(play: Play, life: Life, boundaries: readonly number[], seen: Inspection): boolean {
  if (!canWin(life)) {
    if (sightingsOf(play, life).some(({ x = Infinity }) => x <= boundaries[0]!)) seen.check('LOSS-02');
    return true;
  }
  const rule = life.origin === 'portal' ? 'LOSS-02' : ruleOfBoundary(play);
  const surelyLostAt = boundaries[0]! - (unknownShift(play) + roundingOfX(play));
  return staysOf(play, life).every((stay) =>
    seen.insist(rule, stay.x! > surelyLostAt, () =>
      breachBy(
        life,
        stay,
        `the level lost at X ${boundaries.at(-1)}`,
        `play going on with it at X ${rounded(stay.x!)}`,
      ),
    ),
  );
}

export function inspectLoss(play: Play, seen: Inspection): void {
  if (!play.logs('lost')) return;
  const [lost] = play.all('lost');
  const boundaries = lost?.x === undefined ? boundariesOf(play) : inspectLine(play, lost, seen);
  if (boundaries.length === 0) return;
  const loser = lost && play.lives.find(({ first }) => first.lost === lost);
  if (loser) {
    inspectOvershoot(play, loser, boundaries, seen);
    seen.insist('LOSS-02', canWin(loser), () =>
      breachBy(loser, lost, 'no loss to a zombie without CanTriggerZombieWin', 'a loss'),
    );
  }
  for (const life of play.lives) if (!inspectStays(play, life, boundaries, seen)) return;
}
