import type { Inspection } from '../../judge/inspection.js';
import { breachAt, breachBy, rounded } from '../../judge/play/breaches.js';
import { SCRIPTED } from '../../judge/play/cues.js';
import type { Play } from '../../judge/play/play.js';
import { aliveUntil } from '../../judge/play/zombies.js';
import { blockersOf, transitsOf, type Transit } from './transits.js';

export const BLOCK_TIME = 12;

/** Whom a blocker holds back is only inferred. That it holds back somebody is not. PIPE-06 */
export function inspectHolding(play: Play, seen: Inspection): void {
  const tried = new Set<string>();
  let freed: Transit | undefined;
  for (const transit of transitsOf(play)) {
    const { entered, left, pipe } = transit;
    if (!left) continue;
    if (play.isBefore(entered.time + 3, left.time, SCRIPTED)) return;
    for (const { pipe: own, end, from, removed } of blockersOf(play) ?? []) {
      if (
        own !== pipe ||
        !end ||
        !play.isBefore(from, entered.time + 2) ||
        !play.isBefore(left.time, removed?.time ?? Infinity) ||
        play.isAbout(from, entered.time)
      )
        continue;
      tried.add(`${end} ${from < entered.time}`);
      freed = transit;
    }
  }
  if (tried.size === 4)
    seen.insist('PIPE-06', false, () =>
      breachBy(freed!.life, freed!.left!, `a delay of ${BLOCK_TIME} s from some blocker`, 'none, from either end'),
    );
}

/** How long a pipe holds a zombie that is free again is only inferred. PIPE-07 */
export function inspectWear(play: Play, seen: Inspection): void {
  for (const { pipe: index, from, removed } of blockersOf(play) ?? []) {
    const rate = play.pipes?.[index ?? -1]?.damage;
    if (removed?.damage === undefined || rate === undefined) continue;
    const transits = transitsOf(play)
      .filter(({ pipe = index }) => pipe === index)
      .sort((a, b) => a.entered.time - b.entered.time);
    let [pushed, reached] = [0, from];
    for (const { pipe, life, entered, left } of transits) {
      const until = Math.min(
        removed.time,
        left?.time ?? (play.logs('pipe-left') ? Infinity : entered.time + 3),
        aliveUntil(play, life),
      );
      if (pipe === undefined || until <= reached) continue;
      pushed += Math.max(0, until - Math.max(reached, entered.time) - play.slack(until));
      reached = until;
    }
    const isEveryEntryLogged =
      play.logs('pipe-entered') &&
      play.strays.length === 0 &&
      play.all('pipe-entered').every(({ zombie }) => zombie !== undefined);
    const held =
      Math.max(0, removed.time - Math.max(from, isEveryEntryLogged ? (transits[0]?.entered.time ?? Infinity) : from)) +
      play.slack(removed.time, 1);
    const leeway = play.request ? 0 : 1;
    const [least, most] = [pushed * (rate - leeway) * 0.99, held * (rate + leeway) * 1.01];
    seen.insist('PIPE-07', removed.damage >= least && removed.damage <= most, () =>
      breachAt(
        removed,
        `the blocker of pipe ${index}`,
        `a damage of ${Math.round(least)} to ${Math.round(most)}, at ${rate} a second`,
        String(rounded(removed.damage!)),
      ),
    );
  }
}
