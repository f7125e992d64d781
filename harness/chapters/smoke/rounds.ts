import { SCRIPTED } from '../../judge/play/cues.js';
import { derived, type Play } from '../../judge/play/play.js';
import type { Entry, Moment } from '../../judge/play/setting.js';

export const SMOKE_KINDS = ['smoke-alert', 'smoke-roar', 'smoke-active', 'smoke-pass'] as const;

type SmokeKind = (typeof SMOKE_KINDS)[number];

/** A clearing, which every hole hears of. A log does not say how long an extra delay it brought. */
export interface Clearing extends Moment {
  /** The hole that was cleared. */
  hole: number | undefined;
  extra: number | undefined;
  isCertain: boolean;
}

/** One hole's events from the start or a clearing to the next clearing or the end. */
export interface Round {
  hole: number;
  where: string;
  after: Clearing | undefined;
  /** It was smoking at that clearing. What any other hole does then is only inferred. */
  wasActive: boolean;
  until: number;
  alert?: Entry<'smoke-alert'>;
  roar?: Entry<'smoke-roar'>;
  active?: Entry<'smoke-active'>;
  passes: Entry<'smoke-pass'>[];
}

function scriptedClearings({ cues }: Play): Clearing[] {
  return cues.flatMap(({ command: { clearSmoke }, time, mayLapse }) =>
    clearSmoke ? { time, hole: clearSmoke.hole, extra: clearSmoke.extraDelay ?? 0, isCertain: !mayLapse } : [],
  );
}

/** A log may write one line for each hole that hears of a clearing. */
function loggedClearings({ all, isBefore }: Play): Clearing[] {
  return all('smoke-cleared')
    .filter(({ time }, place, lines) => place === 0 || isBefore(lines[place - 1]!.time, time))
    .map(({ time, line, hole }) => ({ time, line, hole, extra: undefined, isCertain: true }));
}

const clearingsOf = derived((play) => (play.request ? scriptedClearings(play) : loggedClearings(play)));

export function showsClearings(play: Play): boolean {
  return play.request !== undefined || play.logs('smoke-cleared');
}

function wasSmokingAt(play: Play, clearing: Clearing | undefined, round: Round | undefined): boolean {
  const smoked = round?.active ?? round?.passes[0];
  return clearing?.isCertain === true && smoked !== undefined && play.isBefore(smoked.time, clearing.time, SCRIPTED);
}

function roundOf(play: Play, hole: number, place: number, before: Round | undefined): Round {
  const [after, next] = [clearingsOf(play)[place - 1], clearingsOf(play)[place]];
  const until = Math.min(next?.time ?? Infinity, play.end);
  // What happens as a clearing completes may fall on either side of it.
  const isDuring = (time: number): boolean =>
    (!after || play.isBefore(after.time, time, SCRIPTED)) && (!next || time <= until);
  const isOwn = (entry: Entry<SmokeKind>): boolean => entry.hole === hole && isDuring(entry.time);
  return {
    hole,
    where: `smoke hole ${hole}`,
    after,
    wasActive: wasSmokingAt(play, after, before),
    until,
    alert: play.all('smoke-alert').find(isOwn),
    roar: play.all('smoke-roar').find(isOwn),
    active: play.all('smoke-active').find(isOwn),
    passes: play.all('smoke-pass').filter(isOwn),
  };
}

/** A log that joins late does not show how its first round began. */
export function roundsOf(play: Play, hole: number): Round[] {
  const rounds: Round[] = [];
  for (let place = 0; place <= clearingsOf(play).length; place++)
    rounds.push(roundOf(play, hole, place, rounds.at(-1)));
  return play.isJoinedLate ? rounds.slice(1) : rounds;
}

/** What a hole does after a clearing is documented only if it was smoking. */
export function isDocumented({ after, wasActive }: Round): boolean {
  return !after || wasActive;
}

/** The clearing may be of its own smoke, or of another hole's. */
export function isOwnClearing(play: Play, { hole, after }: Round): boolean {
  return clearingsOf(play).find(({ time }) => time === after?.time)?.hole === hole;
}
