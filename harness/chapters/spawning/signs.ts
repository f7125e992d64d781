import { shares, sign, type Clue, type Sign } from '../../diagnose/sign.js';
import { entrancesOf, MOST_JITTER, SPACING, type Entrance } from './entries.js';

const DEFAULT_WIDTH = 42;
const SPACINGS = ['SPAWN-02', 'SPAWN-03', 'SPAWN-04'] as const;

/** Whether all the entries lie within one jitter of each other, once this is taken off each. */
function areEvenLess(
  { play }: Clue,
  excess: (entrance: Entrance, all: readonly Entrance[]) => number,
  jitter = MOST_JITTER,
): boolean {
  const rests = entrancesOf(play).map((entrance, _, all) => entrance.rest - excess(entrance, all));
  return Math.max(...rests) - Math.min(...rests) < jitter + 1;
}

export const signs: Sign[] = [
  sign('spacing-across-rows', SPACINGS, (clue) =>
    areEvenLess(clue, ({ batch, life, ahead }) => SPACING * (batch.lives.indexOf(life) - ahead)),
  ),
  sign('jitter-up-to-thirty', SPACINGS, (clue) => areEvenLess(clue, () => 0, MOST_JITTER + 1), 2),
  shares('no-jitter', 'jitter', { 'two entries less than 5 apart': 1 }),
  sign('flag-zombie-queues', SPACINGS, (clue) =>
    areEvenLess(clue, ({ batch: { isFlag, wave }, row }, all) =>
      isFlag
        ? SPACING * all.filter((each) => each.batch.wave === wave && !each.batch.isFlag && each.row === row).length
        : 0,
    ),
  ),
  sign(
    'entry-ignores-width',
    SPACINGS,
    (clue) => areEvenLess(clue, ({ life }) => DEFAULT_WIDTH - life.sheet.HitWidth!),
    2,
  ),
  sign('placement-before-announcement', ['SPAWN-06'], () => true),
];
