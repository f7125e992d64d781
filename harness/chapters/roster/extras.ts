import { FIRST_LEVEL_WITH_EXTRAS } from '../../../engine/generation/roster.js';
import type { RuleId } from '../../../engine/rule-id.js';
import { NEEDS_LEVEL, type Exhibit } from '../../judge/exhibit.js';
import { breach, inWave, type Inspection } from '../../judge/inspection.js';
import { listed } from '../../judge/values.js';
import { rulesOfBudget } from '../plan/invariants.js';
import type { Reading } from './invariants.js';

/** The leader and the wealth zombie. ROSTER-09, ROSTER-10 */
export function checkExtras({ shown, settings }: Exhibit, reading: Reading, seen: Inspection): void {
  const [rosters, { known }] = [reading.rosters.waves, reading.selection];
  const { LeaderProbability, WealthGodProbability, LeaderMinWaveCost } = settings;
  const zombies = shown.waves.flatMap((wave) => wave.zombies);
  const areMarked = zombies.length > 0 && zombies.every(({ leader }) => leader !== undefined);
  const isPlain = rosters.every(({ obscure, replaced }) => !obscure && replaced.at(-1) === 0);
  if (shown.level === undefined) seen.skip(NEEDS_LEVEL, 'ROSTER-09');
  else if (areMarked || isPlain) seen.check('ROSTER-09');
  else seen.skip('leaders are not marked, and the spending does not show them all', 'ROSTER-09');

  // An unmarked leader is known only as what its wave's budget cannot have bought.
  const groundsOf = (index: number): RuleId[] => {
    const { budget, zombies } = shown.waves[index]!;
    return budget === undefined && !zombies.some(({ leader }) => leader) ? rulesOfBudget(reading.outline, index) : [];
  };
  const extras = rosters.flatMap(({ leaders, wealth }, index) => [
    ...leaders.map(({ id }) => ({ index, id, kind: 'leader', chance: LeaderProbability, grounds: groundsOf(index) })),
    ...wealth.map((id) => ({ index, id, kind: 'wealth zombie', chance: WealthGodProbability, grounds: [] })),
  ]);
  const isEarly = shown.level !== undefined && shown.level < FIRST_LEVEL_WITH_EXTRAS;
  const forbidden = extras.filter(({ chance }) => isEarly || chance === 0);
  for (const { index, id, kind } of forbidden) {
    const why = isEarly ? `before level ${FIRST_LEVEL_WITH_EXTRAS}` : 'at a probability of 0';
    seen.refute('ROSTER-09', breach(inWave(index), `no ${kind} ${why}`, id));
  }
  if (extras.length > 1 && forbidden.length === 0) {
    const actual =
      listed(extras.map(({ index, id }) => `${id} in wave ${index + 1}`)) +
      (areMarked ? '' : ', each beyond the budget');
    const expected = 'at most one leader or wealth zombie in the level';
    const surest = extras.toSorted((a, b) => a.grounds.length - b.grounds.length).slice(0, 2);
    const restsOn = [...new Set(surest.flatMap(({ grounds }) => grounds))];
    seen.refute('ROSTER-09', breach({ ...inWave(extras[1]!.index), restsOn }, expected, actual));
  }

  const canLead = known.some(({ cost, weight }) => cost > LeaderMinWaveCost && weight > 0);
  const isCertain = WealthGodProbability === 1 || (LeaderProbability === 1 && WealthGodProbability === 0 && canLead);
  const isDue = isCertain && shown.level !== undefined && !isEarly && (canLead || LeaderProbability === 0);
  if (isDue && isPlain && extras.length === 0)
    seen.refute('ROSTER-09', breach('the level', 'a leader or a wealth zombie, at a probability of 1', 'neither'));

  rosters.forEach(({ leaders, replaced }, index) => {
    for (const { id, cost, weight } of leaders) {
      const insist = (holds: boolean, expected: string, actual: string): boolean =>
        seen.insist('ROSTER-10', holds, () => breach(inWave(index), expected, actual));
      const { zombies, isPartial } = shown.waves[index]!;
      const place = shown.isUnordered || isPartial ? -1 : zombies.findLastIndex(({ leader }) => leader);
      const isMisplaced = place >= 0 && place < zombies.length - 1 && replaced.at(-1) === 0 && extras.length === 1;
      const isDear = cost > LeaderMinWaveCost;
      if (!insist(isDear, `a leader that costs more than ${LeaderMinWaveCost}`, `${id}, which costs ${cost}`)) continue;
      if (!insist(weight !== 0 || !canLead, 'a leader drawn by weight', `${id}, whose Weight is 0`)) continue;
      insist(!isMisplaced, 'the leader at the end of its wave', `${id} as zombie ${place + 1} of ${zombies.length}`);
    }
  });
}
