import type { Play } from '../../judge/play/play.js';
import { isKing } from '../../judge/play/zombies.js';
import type { Distribution, Recorder } from '../../judge/statistics/distribution.js';
import { arrivalsOf, freeRows } from './arrivals.js';

/** One newcomer's choice among the free rows, which ascend. KING-05 */
function recordFreeRow(record: Recorder, free: readonly number[], own: number, row: number | undefined): void {
  if (free.length < 2) return;
  const picks = {
    'the first free row': free[0],
    'the last free row': free.at(-1),
    'the next free row down': free.find((each) => each > own) ?? free[0],
    'the next free row up': free.findLast((each) => each < own) ?? free.at(-1),
  };
  for (const [bin, pick] of Object.entries(picks))
    record(bin, row === undefined ? undefined : row === pick, 1 / free.length);
  const distances = free.map((each) => Math.abs(each - own));
  const nearest = free.filter((_, place) => distances[place] === Math.min(...distances));
  record('a nearest free row', row === undefined ? undefined : nearest.includes(row), nearest.length / free.length);
}

export const FREE_ROWS: Distribution<Play> = {
  name: 'free-row',
  rule: 'KING-05',
  title: 'The free row that a King or a Fisherman takes',
  restsOn: ['king'],
  sequential: true,
  observe(play, record) {
    if (play.request?.rowCount !== undefined || play.request?.disabledRows) return;
    // Without its move, whether a King's own row is known could depend on where it went.
    if (!play.logs('moved') && !play.request) return;
    for (const arrival of arrivalsOf(play)) {
      const { life, rivals, ownRow, place } = arrival;
      const { rows, unknown } = freeRows(play, arrival);
      const isKnown = ownRow !== undefined && unknown === 0 && rivals.every(({ isCertain }) => isCertain);
      if (isKnown && (isKing(life) || !rows.includes(ownRow))) recordFreeRow(record, rows, ownRow, place?.row);
    }
  },
};
