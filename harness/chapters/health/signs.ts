import { shares, sign, type Clue, type Sign } from '../../diagnose/sign.js';
import type { Life } from '../../judge/play/lives.js';
import { sum } from '../../judge/values.js';
import { healthAtCreation } from '../strength/health.js';
import { isRejected } from './shares.js';

const TOTALS = [
  'HEALTH-01',
  'HEALTH-02',
  'HEALTH-03',
  'HEALTH-04',
  'HEALTH-06',
  'HEALTH-07',
  'PIPE-08',
  // A wrong total moves all that waits for the threshold.
  'CLOCK-02',
  'CLOCK-03',
  'CLOCK-04',
  'CLOCK-05',
  'NEXT-01',
  'NEXT-03',
] as const;

/** What one zombie has at a moment, and what it would add to its wave's health under the rules. */
interface Share {
  life: Life;
  body: number;
  whole: number;
  isAlive: boolean;
  isOnBoard: boolean;
  isOwn: boolean;
  /** Its place in the list of events. */
  at: number;
}

/** Whether the total on the finding's line is the sum of this over the zombies. */
function totals(count: (share: Share, clue: Clue) => number): (clue: Clue) => boolean | undefined {
  return (clue) => {
    const { play, entry, finding } = clue;
    if (entry?.event !== 'snapshot' && entry?.event !== 'health')
      return finding.aspect === 'timing' ? undefined : false;
    const shares = play.lives
      .filter(({ created }) => created.index < entry.index)
      .map((life): Share => {
        const before = life.events.filter(({ index }) => index < entry.index);
        const { body = NaN, helmet = 0 } = before.findLast((each) => each.event === 'harmed') ?? life.created;
        const isAlive = !before.some(({ event }) => event === 'died' || event === 'erased');
        const isOnBoard = !before.some(({ event }) => event === 'removed' || event === 'erased');
        const isOwn = life.wave === finding.wave;
        return { life, body, whole: body + helmet, isAlive, isOnBoard, isOwn, at: entry.index };
      });
    const stated = (entry.event === 'snapshot' ? entry.total : entry.health) ?? NaN;
    return Math.abs(sum(shares.map((share) => count(share, clue))) - stated) <= shares.length + 1e-4 * stated;
  };
}

const counts = ({ isAlive, isOwn, life }: Share, { play }: Clue): boolean =>
  isAlive && isOwn && !isRejected(play, life);
const isPiped = ({ life, at }: Share): boolean =>
  life.events.findLast(({ event, index }) => index < at && (event === 'pipe-entered' || event === 'pipe-left'))
    ?.event === 'pipe-entered';

export const signs: Sign[] = [
  sign(
    'helmet-not-reported',
    TOTALS,
    totals((share, clue) => (counts(share, clue) ? share.body : 0)),
    2,
  ),
  sign(
    'survivors-counted',
    TOTALS,
    totals(({ isAlive, whole, life }, { play }) => (isAlive && !isRejected(play, life) ? whole : 0)),
    2,
  ),
  sign(
    'dying-zombie-counted',
    TOTALS,
    totals(({ isOnBoard, isOwn, whole, life }, { play }) =>
      isOnBoard && isOwn && !isRejected(play, life) ? whole : 0,
    ),
    2,
  ),
  sign(
    'rejection-counted-as-damage',
    TOTALS,
    totals((share, clue) =>
      counts(share, clue) || (share.isOwn && isRejected(clue.play, share.life)) ? share.whole : 0,
    ),
  ),
  sign(
    'piped-zombie-not-counted',
    TOTALS,
    totals((share, clue) => (counts(share, clue) && !isPiped(share) ? share.whole : 0)),
  ),
  sign(
    'damage-not-counted',
    TOTALS,
    totals((share, clue) => (counts(share, clue) ? healthAtCreation(clue.play, share.life).max : 0)),
    2,
  ),
  shares('fraction-always-least', 'threshold-fraction', { '0.7 to 0.71': 1 }),
];
