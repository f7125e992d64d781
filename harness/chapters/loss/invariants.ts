import { COUNTED } from '../../../engine/battle/zombie.js';
import type { Inspection } from '../../judge/inspection.js';
import type { Life } from '../../judge/play/lives.js';
import { breachAt, breachBy, rounded, SCRIPTED, type Play } from '../../judge/play/play.js';
import { aliveUntil, sightingsOf, type Sighting } from '../../judge/play/zombies.js';

const SHIFT = 30;
/** No zombie walks this far in a second. */
const FASTEST_WALK = 128;

/** LOSS-01 */
const boundaryOf = ({ game }: Play): number => 200 + game.settings.ZombieWinPositionX;

/** Which way the board's flag moves the boundary is only inferred. LOSS-03 */
function boundariesOf(play: Play): number[] {
  return (play.request?.shiftedBoundary ? [-SHIFT, SHIFT] : [0]).map((shift) => boundaryOf(play) + shift);
}

const canWin = ({ asked, sheet }: Life): boolean => asked.canTriggerWin ?? sheet.CanTriggerZombieWin ?? true;

/** The sights of a zombie that would have lost the level there, had that been past the boundary. */
function staysOf(play: Play, life: Life): Sighting[] {
  const { flags = COUNTED, conditions } = life.asked;
  const isPlain =
    flags === COUNTED &&
    !conditions &&
    !life.first.changed &&
    !life.first.retreated &&
    life.origin !== 'summoned' &&
    life.type !== undefined;
  if (!isPlain || !canWin(life)) return [];
  const until = Math.min(play.end, aliveUntil(play, life));
  return sightingsOf(play, life).filter(({ x, time, event }, place, all) => {
    const next = all.slice(place + 1).find((later) => later.event === 'moved')?.time ?? Infinity;
    // It has been past the boundary for a while if it walked this far beyond it.
    const hasWalkedOn =
      !play.request &&
      event === 'died' &&
      time <= play.end &&
      play.logs('moved') &&
      !life.first.moved &&
      x! < boundaryOf(play) - SHIFT - FASTEST_WALK * play.slack(time);
    return (
      x !== undefined &&
      x <= boundaryOf(play) + SHIFT &&
      event !== 'lost' &&
      (hasWalkedOn || play.isBefore(time, Math.min(next, until), SCRIPTED))
    );
  });
}

/** LOSS-01, LOSS-02, LOSS-03 */
export function inspectLoss(play: Play, seen: Inspection): void {
  if (!play.logs('lost')) return;
  const [lost] = play.all('lost');
  const loser = play.lives.find(({ first }) => lost && first.lost === lost);
  const rule = play.request?.shiftedBoundary ? 'LOSS-03' : 'LOSS-01';
  let boundaries = boundariesOf(play);
  if (lost?.x !== undefined) {
    const { x } = lost;
    const breach = (expected: string) => () => breachAt(lost, 'the loss', expected, `a zombie at X ${rounded(x)}`);
    // A log does not say whether the board's flag was set.
    const restsOn =
      !play.request && x > boundaryOf(play) + 0.5 && x <= boundaryOf(play) + SHIFT + 0.5 ? (['LOSS-04'] as const) : [];
    const possible = boundaries.filter((boundary) => x <= boundary + (play.request ? 1e-3 : 0.5));
    if (!seen.suppose(rule, restsOn, possible.length > 0, breach(`a zombie at X ${boundaries.at(-1)} or less`))) return;
    boundaries = possible;
    const hasWalked =
      loser &&
      play.logs('moved') &&
      !loser.first.moved &&
      !loser.first.changed &&
      (play.request !== undefined || loser.origin !== 'summoned');
    const least =
      boundaries[0]! -
      FASTEST_WALK * play.slack(lost.time) * (play.request ? (loser?.sheet.Speed ?? 1) : 1) -
      (play.request ? 0 : SHIFT);
    const cameFromOutside = ((loser?.first.placed ?? loser?.created)?.x ?? Infinity) > boundaries.at(-1)!;
    if (hasWalked && cameFromOutside)
      seen.insist(rule, x >= least, breach(`the loss as a zombie reaches X ${boundaries.at(-1)}`));
  }
  if (loser)
    seen.insist('LOSS-02', canWin(loser), () =>
      breachBy(loser, lost!, 'no loss to a zombie without CanTriggerZombieWin', 'a loss'),
    );

  for (const life of play.lives) {
    if (!canWin(life) && sightingsOf(play, life).some(({ x = Infinity }) => x <= boundaries[0]!)) seen.check('LOSS-02');
    for (const stay of staysOf(play, life)) {
      const holds = stay.x! > boundaries[0]! - (play.request ? 0 : SHIFT + 0.5);
      const isKept = seen.insist(life.origin === 'portal' ? 'LOSS-02' : rule, holds, () =>
        breachBy(
          life,
          stay,
          `the level lost at X ${boundaries.at(-1)}`,
          `play going on with it at X ${rounded(stay.x!)}`,
        ),
      );
      if (!isKept) return;
    }
  }
}
