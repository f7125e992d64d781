import { JAM_DESIGN } from '../chapters/jam/invariants.js';
import type { LevelSample } from '../chapters/level-sample.js';
import { choose, whyTypesAreHidden } from '../chapters/roster/pick-chances.js';
import { mayHaveExtras } from '../chapters/roster/rosters.js';
import { groupBy, isExcessive, pairsIn, type Agreement } from './copies.js';

/** Something that a seed decides early, and so decides alike in every level that can be compared. */
export interface Mark<Sample = { world?: string; level?: number }> {
  sample: Sample;
  /** Its place among the levels of its world and level number. */
  turn: number;
  /** Marks of one kind can be compared. */
  kind: string;
  value: string;
}

/** How many pairs of levels `relate` puts together, not counting those of one group, and how many of them are alike. */
function agreement(marks: readonly Mark[], relate: (mark: Mark) => string = () => ''): Agreement {
  const across = (keyOf: (mark: Mark) => string): number =>
    pairsIn(groupBy(marks, keyOf)) -
    pairsIn(groupBy(marks, (mark) => `${keyOf(mark)} ${mark.sample.world} ${mark.sample.level}`));
  return { pairs: across(relate), alike: across((mark) => `${relate(mark)} ${mark.value}`) };
}

/** A loop over seeds gives the same seed to the levels that have the same turn: all of them, a world's, or a level number's. */
const SAME_TURN: ((mark: Mark) => string)[] = [
  ({ turn }) => `${turn}`,
  ({ turn, sample }) => `${turn} ${sample.world}`,
  ({ turn, sample }) => `${turn} ${sample.level}`,
];

/** Whether marks that each agree with this chance do so far more often, as when all come from one seed. */
export function allAgree(marks: readonly Mark[], chance: number): boolean {
  return isExcessive({ pairs: choose(marks.length, 2), alike: pairsIn(groupBy(marks, ({ value }) => value)) }, chance);
}

export function agreeByTurn(marks: readonly Mark[]): boolean {
  const overall = agreement(marks);
  return (
    overall.pairs > 0 &&
    SAME_TURN.some((relate) => isExcessive(agreement(marks, relate), overall.alike / overall.pairs))
  );
}

/**
 * Whether levels of different groups look as if they shared seeds, as those of `generate --seed 7` do. A file names no
 * seeds, so this goes by their picks and leaders agreeing far more often than chance has them.
 */
export function shareSeeds(samples: readonly LevelSample[][]): boolean {
  const turns = samples.flatMap((group) => group.map((sample, turn) => ({ sample, turn })));
  const picks = turns.flatMap(({ sample, turn }): Mark<LevelSample>[] => {
    const { pool } = sample.rosters;
    const value = sample.selection.known.map((type) => pool.indexOf(type)).join();
    const kind = `${pool.length} ${sample.level > sample.settings.BigZombieSureExistLevel}`;
    return whyTypesAreHidden(sample) ? [] : [{ sample, turn, kind, value }];
  });
  const canLead = turns.filter(({ sample }) => mayHaveExtras(sample) && sample.design !== JAM_DESIGN);
  const leaders = canLead.map(({ sample, turn }, index): Mark => {
    const isLed = sample.rosters.waves.some((wave) => wave.leaders.length > 0);
    return { sample, turn, kind: '', value: isLed ? 'led' : `${index}` };
  });

  const comeFromFewSeeds = (marks: readonly Mark<LevelSample>[]): boolean => {
    const { rosters, settings } = marks[0]!.sample;
    // Twice the even chance leaves room for a certain high-cost type, or for a pool chosen by weight.
    return isExcessive(agreement(marks), 2 / choose(rosters.pool.length, settings.ZombieTypeCount));
  };
  return (
    agreeByTurn(leaders) ||
    groupBy(picks, ({ kind }) => kind).some((marks) => agreeByTurn(marks) || comeFromFewSeeds(marks))
  );
}
