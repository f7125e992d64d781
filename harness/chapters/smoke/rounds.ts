import { SCRIPTED } from '../../judge/play/cues.js';
import type { Play } from '../../judge/play/play.js';
import type { Entry, Moment } from '../../judge/play/setting.js';

export const KINDS = ['smoke-alert', 'smoke-roar', 'smoke-active', 'smoke-pass'] as const;

/** A clearing, which every hole hears of. A log does not say how long an extra delay it brought. */
interface Clearing extends Moment {
  extra: number | undefined;
  isCertain: boolean;
}

/** One hole's events from the start or a clearing to the next clearing or the end. */
export interface Round {
  hole: number;
  after: Clearing | undefined;
  /** It was smoking at that clearing. What any other hole does then is only inferred. */
  wasActive: boolean;
  until: number;
  alert?: Entry<'smoke-alert'>;
  roar?: Entry<'smoke-roar'>;
  active?: Entry<'smoke-active'>;
  passes: Entry<'smoke-pass'>[];
}

export function clearingsOf(play: Play): Clearing[] {
  if (play.request)
    return play.cues.flatMap(({ command: { clearSmoke }, time, mayLapse }) =>
      clearSmoke ? { time, extra: clearSmoke.extraDelay ?? 0, isCertain: !mayLapse } : [],
    );
  return play
    .all('smoke-cleared')
    .filter(({ time }, place, all) => place === 0 || play.isBefore(all[place - 1]!.time, time))
    .map(({ time, line }) => ({ time, line, extra: undefined, isCertain: true }));
}

export function roundsOf(play: Play, hole: number, clearings: readonly Clearing[]): Round[] {
  const rounds: Round[] = [];
  for (const [place, after] of [undefined, ...clearings].entries()) {
    const until = Math.min(clearings[place]?.time ?? Infinity, play.end);
    // What happens as a clearing completes may fall on either side of it.
    const own = <Kind extends (typeof KINDS)[number]>(kind: Kind): Entry<Kind>[] =>
      (play.all(kind) as readonly Entry<Kind & 'smoke-pass'>[]).filter(
        (entry) =>
          entry.hole === hole &&
          (!after || play.isBefore(after.time, entry.time, SCRIPTED)) &&
          (entry.time <= until || !clearings[place]),
      ) as never;
    const before = rounds.at(-1);
    const smoked = before?.active ?? before?.passes[0];
    const wasActive =
      after?.isCertain === true && smoked !== undefined && play.isBefore(smoked.time, after.time, SCRIPTED);
    rounds.push({
      hole,
      after,
      wasActive,
      until,
      alert: own('smoke-alert')[0],
      roar: own('smoke-roar')[0],
      active: own('smoke-active')[0],
      passes: own('smoke-pass'),
    });
  }
  return rounds;
}
