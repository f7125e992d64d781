import { FIRST_LEVEL_WITH_EXTRAS } from '../../engine/generation/roster.js';
import { inWave, listed, NEEDS_LEVEL, type Exhibit, type Inspection } from './inspection.js';
import type { Roster } from './rosters.js';
import type { Selection } from './selection.js';

/** The leader and the wealth zombie. ROSTER-09, ROSTER-10 */
export function checkExtras(
  exhibit: Exhibit,
  rosters: readonly Roster[],
  { known }: Selection,
  seen: Inspection,
): void {
  const { shown, settings } = exhibit;
  const { LeaderProbability, WealthGodProbability, LeaderMinWaveCost } = settings;
  const areMarked = shown.waves.every(({ zombies }) => zombies.every(({ leader }) => leader !== undefined));
  const isPlain = rosters.every(({ obscure, replaced }) => !obscure && replaced.at(-1) === 0);
  if (shown.level === undefined) seen.skip(NEEDS_LEVEL, 'ROSTER-09');
  else if (areMarked || isPlain) seen.check('ROSTER-09');
  else seen.skip('leaders are not marked, and the spending does not show them all', 'ROSTER-09');

  const extras = rosters.flatMap(({ leaders, wealth }, index) => [
    ...leaders.map(({ id }) => ({ index, id, kind: 'leader', chance: LeaderProbability })),
    ...wealth.map((id) => ({ index, id, kind: 'wealth zombie', chance: WealthGodProbability })),
  ]);
  const isEarly = shown.level !== undefined && shown.level < FIRST_LEVEL_WITH_EXTRAS;
  const forbidden = extras.filter(({ chance }) => isEarly || chance === 0);
  for (const { index, id, kind } of forbidden) {
    const why = isEarly ? `before level ${FIRST_LEVEL_WITH_EXTRAS}` : 'at a probability of 0';
    seen.report('ROSTER-09', inWave(index), `no ${kind} ${why}`, id);
  }
  if (extras.length > 1 && forbidden.length === 0) {
    const actual =
      listed(extras.map(({ index, id }) => `${id} in ${inWave(index)}`)) +
      (areMarked ? '' : ', each beyond the budget');
    seen.report('ROSTER-09', inWave(extras[1]!.index), 'at most one leader or wealth zombie in the level', actual);
  }

  const canLead = known.some(({ cost, weight }) => cost > LeaderMinWaveCost && weight > 0);
  const isCertain = WealthGodProbability === 1 || (LeaderProbability === 1 && WealthGodProbability === 0 && canLead);
  const isDue = isCertain && shown.level !== undefined && !isEarly && (canLead || LeaderProbability === 0);
  if (isDue && isPlain && extras.length === 0)
    seen.report('ROSTER-09', 'the level', 'a leader or a wealth zombie, at a probability of 1', 'neither');

  rosters.forEach(({ leaders, replaced }, index) => {
    for (const { id, cost, weight } of leaders) {
      seen.check('ROSTER-10');
      const report = (expected: string, actual: string): void =>
        seen.report('ROSTER-10', inWave(index), expected, actual);
      const place = shown.waves[index]!.zombies.findLastIndex(({ leader }) => leader);
      const count = shown.waves[index]!.zombies.length;
      if (cost <= LeaderMinWaveCost)
        report(`a leader that costs more than ${LeaderMinWaveCost}`, `${id}, which costs ${cost}`);
      else if (weight === 0 && canLead) report('a leader drawn by weight', `${id}, whose Weight is 0`);
      else if (place >= 0 && place < count - 1 && replaced.at(-1) === 0 && extras.length === 1)
        report('the leader at the end of its wave', `${id} as zombie ${place + 1} of ${count}`);
    }
  });
}
