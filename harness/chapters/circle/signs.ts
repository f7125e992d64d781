import { LAST_COLUMN_X } from '../../../engine/data/lawn.js';
import { sign, type Sign } from '../../diagnose/sign.js';
import { LOOP_SECONDS, standingAt } from './circles.js';

export const signs: Sign[] = [
  sign(
    'circle-keeps-the-row',
    ['CIRCLE-01'],
    ({ entry }) => entry?.event === 'moved' && entry.x === LAST_COLUMN_X && entry.row === entry.fromRow,
  ),
  sign('circle-keeps-pulling', ['CIRCLE-02'], ({ entry }) => entry?.event === 'moved', 2),
  sign(
    'leader-is-elite',
    ['CIRCLE-03', 'CIRCLE-08'],
    ({ life, entry }) => entry?.event === 'created' && life!.created.leader === true,
  ),
  sign('latest-costume-wins', ['CIRCLE-04', 'CIRCLE-05'], ({ entry, play }) => {
    const circle = entry && standingAt(play, entry.time);
    return entry?.event === 'stunned' && (circle?.loops.filter(({ index }) => index < entry.index).length ?? 0) > 1;
  }),
  sign('circle-stacks-its-time', ['CIRCLE-06'], ({ entry, play }) => {
    if (entry?.event !== 'circle-looping') return undefined;
    const before = play.all('circle-looping').findLast(({ index }) => index < entry.index);
    return play.isAbout(entry.deadline ?? NaN, (before?.deadline ?? -Infinity) + LOOP_SECONDS);
  }),
];
