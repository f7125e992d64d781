// The life of each circle, from its own events and the script's activations.
import { longestOf } from '../../judge/play/animations.js';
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

export const circlesOf = derived((play: Play): Circle[] =>
  play.all('circle-created').map((created, place, all) => {
    const isOwn = ({ index }: Entry): boolean => index > created.index && index < (all[place + 1]?.index ?? Infinity);
    const loops = play.all('circle-looping').filter(isOwn);
    const loopsFrom = loops[0]?.time ?? created.time + longestOf(play, 'circleStart');
    const closings = play.all('circle-closing').filter(isOwn);
    const removed = play.all('circle-removed').find(isOwn);
    const loopsUntil = Math.min(
      closings[0]?.time ?? (play.logs('circle-closing') ? Infinity : (loops[0] ?? created).time + LOOP_SECONDS),
      removed?.time ?? Infinity,
    );
    return { created, loops, closing: closings[0], removed, loopsFrom, loopsUntil };
  }),
);

/** The circle that is surely active at this time. */
export function loopingAt(play: Play, time: number): Circle | undefined {
  return circlesOf(play).find(
    ({ loopsFrom, loopsUntil }) => play.isBefore(loopsFrom, time, 2) && play.isBefore(time, loopsUntil, 2),
  );
}

/** The circle that can be. */
export function standingAt(play: Play, time: number): Circle | undefined {
  return circlesOf(play).findLast(
    ({ created, removed }) => !play.isBefore(time, created.time) && !play.isBefore(removed?.time ?? Infinity, time),
  );
}
