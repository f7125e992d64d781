// The life of each circle, from its own events and the script's activations.
import { longestOf } from '../../judge/play/animations.js';
import { SCRIPTED, type Cue } from '../../judge/play/cues.js';
import { derived, type Play } from '../../judge/play/play.js';
import type { Entry } from '../../judge/play/setting.js';

export const LOOP_SECONDS = 15;

export interface Circle {
  created: Entry<'circle-created'>;
  loops: Entry<'circle-looping'>[];
  closing?: Entry<'circle-closing'>;
  removed?: Entry<'circle-removed'>;
  /** Between these times it surely captures. What it does during an animation is assumed. */
  loopsFrom: number;
  loopsUntil: number;
}

export const activationsOf = derived(({ cues }) => cues.filter(({ command }) => command.circle));

export const hasCostume = ({ command }: Cue): boolean => command.circle === 'costume';

function circleOf(play: Play, created: Entry<'circle-created'>, next: Entry | undefined): Circle {
  const isOwn = ({ index }: Entry): boolean => index > created.index && index < (next?.index ?? Infinity);
  const loops = play.all('circle-looping').filter(isOwn);
  const closing = play.all('circle-closing').find(isOwn);
  const removed = play.all('circle-removed').find(isOwn);
  const loopsFrom = loops[0]?.time ?? created.time + longestOf(play, 'circleStart');
  const mayCloseUnseen = play.logs('circle-closing') ? Infinity : (loops[0] ?? created).time + LOOP_SECONDS;
  const loopsUntil = Math.min(closing?.time ?? mayCloseUnseen, removed?.time ?? Infinity);
  return { created, loops, closing, removed, loopsFrom, loopsUntil };
}

export const circlesOf = derived((play) =>
  play.all('circle-created').map((created, place, all) => circleOf(play, created, all[place + 1])),
);

/** The circle that is surely active at this time. */
export function loopingAt(play: Play, time: number): Circle | undefined {
  return circlesOf(play).find(
    ({ loopsFrom, loopsUntil }) =>
      play.isBefore(loopsFrom, time, SCRIPTED) && play.isBefore(time, loopsUntil, SCRIPTED),
  );
}

/** The circle that can be. */
export function standingAt(play: Play, time: number): Circle | undefined {
  return circlesOf(play).findLast(({ created, removed }) =>
    play.isWithin(time, { min: created.time, max: removed?.time ?? Infinity }),
  );
}
