// What a blocker does to the zombies in its pipe, and they to it.
import type { Inspection } from '../../judge/inspection.js';
import { breachAt, breachBy, rounded } from '../../judge/play/breaches.js';
import { SCRIPTED } from '../../judge/play/cues.js';
import type { Play } from '../../judge/play/play.js';
import { aliveUntil } from '../../judge/play/zombies.js';
import {
  BLOCK_SECONDS,
  blockersOf,
  EXIT_SECONDS,
  FREE_SECONDS,
  transitsOf,
  type Blocker,
  type Transit,
} from './transits.js';

/** Each end, with a blocker that was planted before an entry and one that was planted after it. */
const WAYS_TO_BLOCK = 4;
/** The share by which a sum of damage over many updates may be off. */
const WEAR_ERROR = 0.01;

/** The ways in which blockers surely stood over a transit, from before its exit until it was free. */
function waysBlocked(play: Play, { pipe, entered, left }: Transit): string[] {
  const stoodOver = ({ from, removed }: Blocker): boolean =>
    play.isBefore(from, entered.time + EXIT_SECONDS) && play.isBefore(left!.time, removed?.time ?? Infinity);
  return (blockersOf(play) ?? [])
    .filter((blocker) => blocker.pipe === pipe && blocker.end && stoodOver(blocker))
    .filter(({ from }) => !play.isAbout(from, entered.time))
    .map(({ end, from }) => `${end} ${from < entered.time ? 'before' : 'after'}`);
}

/** Whom a blocker holds back is only inferred. That it holds back somebody is not. PIPE-06 */
export function inspectHolding(play: Play, seen: Inspection): void {
  const ended = transitsOf(play).filter(({ left }) => left);
  if (ended.some(({ entered, left }) => play.isBefore(entered.time + FREE_SECONDS, left!.time, SCRIPTED))) return;
  if (new Set(ended.flatMap((transit) => waysBlocked(play, transit))).size !== WAYS_TO_BLOCK) return;
  const { life, left } = ended.findLast((transit) => waysBlocked(play, transit).length > 0)!;
  seen.insist('PIPE-06', false, () =>
    breachBy(life, left!, `a delay of ${BLOCK_SECONDS} s from some blocker`, 'none, from either end'),
  );
}

/** For how long some zombie was surely in its pipe. The transits are in order of time. */
function surelyPushed(play: Play, { from, removed }: Blocker, transits: readonly Transit[]): number {
  let [pushed, reached] = [0, from];
  for (const { pipe, life, entered, left } of transits) {
    const freed = left?.time ?? (play.logs('pipe-left') ? Infinity : entered.time + FREE_SECONDS);
    const until = Math.min(removed!.time, freed, aliveUntil(play, life));
    if (pipe === undefined || until <= reached) continue;
    pushed += Math.max(0, until - Math.max(reached, entered.time) - play.slack(until));
    reached = until;
  }
  return pushed;
}

/** How long a pipe holds a zombie that is free again is only inferred, so that may be from the first entry on. */
function possiblyPushed(play: Play, { from, removed }: Blocker, [first]: readonly Transit[]): number {
  const areAllNamed = play.strays.length === 0 && play.all('pipe-entered').every(({ zombie }) => zombie !== undefined);
  const firstEntry = play.logs('pipe-entered') && areAllNamed ? (first?.entered.time ?? Infinity) : from;
  return Math.max(0, removed!.time - Math.max(from, firstEntry)) + play.slack(removed!.time, 1);
}

/** PIPE-07 */
export function inspectWear(play: Play, blocker: Blocker, seen: Inspection): void {
  const { pipe: index, removed } = blocker;
  const rate = play.pipes?.[index ?? -1]?.damage;
  const damage = removed?.damage;
  if (damage === undefined || rate === undefined) return;
  const transits = transitsOf(play)
    .filter(({ pipe = index }) => pipe === index)
    .sort((a, b) => a.entered.time - b.entered.time);
  const leeway = play.request ? 0 : 1;
  const least = surelyPushed(play, blocker, transits) * (rate - leeway) * (1 - WEAR_ERROR);
  const most = possiblyPushed(play, blocker, transits) * (rate + leeway) * (1 + WEAR_ERROR);
  seen.insist('PIPE-07', damage >= least && damage <= most, () => {
    const expected = `a damage of ${Math.round(least)} to ${Math.round(most)}, at ${rate} a second`;
    return breachAt(removed!, `the blocker of pipe ${index}`, expected, String(rounded(damage)));
  });
}
