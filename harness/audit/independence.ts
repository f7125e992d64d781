import { groups } from 'd3-array';
import { JAM_DESIGN } from '../chapters/jam/invariants.js';
import { choose, whyTypesAreHidden } from '../chapters/roster/pick-chances.js';
import { mayHaveExtras } from '../chapters/roster/rosters.js';
import { sum } from '../judge/values.js';
import type { LevelSample } from './distribution.js';

/** In basic zombies. Levels that can buy fewer come out alike by chance too often for a repeat to be taken for a copy. */
const SMALLEST_UNIQUE_LEVEL = 30;

function groupBy<T>(items: readonly T[], keyOf: (item: T) => string): T[][] {
  return groups(items, keyOf).map(([, members]) => members);
}

/**
 * The levels of each world and level number, without copies. Two that differ there came from different seeds, so each
 * group is an independent sample. A group is left out where dropping its repeats would favour the rare levels.
 */
export function distinctGroups(samples: readonly LevelSample[]): LevelSample[][] {
  return groupBy(samples, ({ world, level }) => `${world} ${level}`).flatMap((group) => {
    // Loot is left out of it: the same level carries other loot after other records.
    const distinct = groupBy(group, ({ shown }) =>
      JSON.stringify(shown.waves.map(({ zombies }) => zombies.map(({ type, level }) => [type, level]))),
    );
    const { outline, rosters } = group[0]!;
    const isSmall = sum(outline.budgets!) < SMALLEST_UNIQUE_LEVEL * rosters.basic.cost;
    if (isSmall && distinct.length < group.length) return [];
    return [hasStuckStream(group) ? group.slice(0, 1) : distinct.map(([first]) => first!)];
  });
}

/** All have the same picks, or the same events, as when one stream starts from the same seed for every level. */
function hasStuckStream(group: readonly LevelSample[]): boolean {
  const { rosters, settings } = group[0]!;
  const picksOf = (sample: LevelSample): string => sample.selection.known.map(({ id }) => id).join();
  const eventsOf = (sample: LevelSample): string => JSON.stringify(sample.events);
  const havePicks = rosters.pool.length > settings.ZombieTypeCount && settings.ZombieTypeCount > 0;
  const areAlike = (keyOf: (sample: LevelSample) => string): boolean => groupBy(group, keyOf).length === 1;
  return (havePicks && areAlike(picksOf)) || (eventsOf(group[0]!) !== '[]' && areAlike(eventsOf));
}

/** Something that a seed decides early, and so decides alike in every level that can be compared. */
interface Mark {
  sample: LevelSample;
  /** Its place among the levels of its world and level number. */
  turn: number;
  /** Marks of one kind can be compared. */
  kind: string;
  value: string;
}

type Agreement = { pairs: number; alike: number };

const pairsIn = (groups: readonly unknown[][]): number => sum(groups.map(({ length }) => choose(length, 2)));

/** How many pairs of levels `relate` puts together, not counting those of one group, and how many of them are alike. */
function agreement(marks: readonly Mark[], relate: (mark: Mark) => string = () => ''): Agreement {
  const across = (keyOf: (mark: Mark) => string): number =>
    pairsIn(groupBy(marks, keyOf)) -
    pairsIn(groupBy(marks, (mark) => `${keyOf(mark)} ${mark.sample.world} ${mark.sample.level}`));
  return { pairs: across(relate), alike: across((mark) => `${relate(mark)} ${mark.value}`) };
}

/** Five standard deviations, and half as many again: a wrong engine may favour some outcomes, but alike in all pairs. */
function isExcessive({ pairs, alike }: Agreement, chance: number): boolean {
  return alike > 1.5 * pairs * chance + 5 * Math.sqrt(pairs * chance);
}

/** A loop over seeds gives the same seed to the levels that have the same turn: all of them, a world's, or a level number's. */
const SAME_TURN: ((mark: Mark) => string)[] = [
  ({ turn }) => `${turn}`,
  ({ turn, sample }) => `${turn} ${sample.world}`,
  ({ turn, sample }) => `${turn} ${sample.level}`,
];

function agreeByTurn(marks: readonly Mark[]): boolean {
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
  const picks = turns.flatMap(({ sample, turn }): Mark[] => {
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

  const comeFromFewSeeds = (marks: readonly Mark[]): boolean => {
    const { rosters, settings } = marks[0]!.sample;
    // Twice the even chance leaves room for a certain high-cost type, or for a pool chosen by weight.
    return isExcessive(agreement(marks), 2 / choose(rosters.pool.length, settings.ZombieTypeCount));
  };
  return (
    agreeByTurn(leaders) ||
    groupBy(picks, ({ kind }) => kind).some((marks) => agreeByTurn(marks) || comeFromFewSeeds(marks))
  );
}
