// How long an animation takes is assumed (BATTLE-05), so a game may keep to its own lengths, whatever it is asked.
import { SCRIPTED } from './cues.js';
import { TIGHT, type Play } from './play.js';
import type { Request } from './setting.js';

type Animation = keyof NonNullable<Request['animations']>;

const LONGEST_OF_ITS_OWN = 10;
/** At most this long after its removal, a zombie is erased. */
export const ERASURE_SECONDS = 1;

/** A log's game has made no promise at all. */
export function longestOf({ request }: Pick<Play, 'request'>, animation: Animation): number {
  return request ? Math.max(LONGEST_OF_ITS_OWN, request.animations?.[animation] ?? 0) : Infinity;
}

/** Whether an animation that was asked to take a while took any time. Undefined if it was not asked to. */
export function tookTime(play: Play, animation: Animation, from: number, to: number): boolean | undefined {
  const asked = play.request?.animations?.[animation] ?? 0;
  return play.isBefore(0, asked, SCRIPTED) ? play.isBefore(from, to, TIGHT) : undefined;
}
