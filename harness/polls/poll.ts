// A poll puts one question over and over with fresh seeds, until every outcome that the rules allow has come up.
import { range } from 'd3-array';
import type { WorldName } from '../../engine/data/catalog.js';
import { gameWith } from '../../engine/data/game.js';
import type { Settings } from '../../engine/data/settings.js';
import type { RuleId } from '../../engine/rule-id.js';
import type { Input, OperationName, Output } from '../../protocol/operations.js';
import { inspect, inspectGenerated } from '../chapters/inspect.js';
import { sampleOf, type LevelSample } from '../chapters/level-sample.js';
import type { Inspection } from '../judge/inspection.js';
import type { Distribution, Observer } from '../judge/statistics/distribution.js';

/** Its streams are added when it is sent. */
export type Question<Op extends OperationName> = Omit<Input<Op>, 'streams'>;

export interface Answered<Op extends OperationName> {
  input: Input<Op>;
  output: Output<Op>;
}

export interface Asking<Op extends OperationName = OperationName> {
  /** They take turns. */
  questions: readonly Question<Op>[];
  /** How many requests are enough to make a lopsided draw look odd. Reaching every outcome may take more. Default 2. */
  fewest?: number;
  /** An outcome that is due in a smaller share of the answers than this is not waited for. Default 0.1. */
  rarest?: number;
  /** Any world would do, so a game that has none of the questions' is asked for its own. */
  inAnyWorld?: true;
  /** Settings under which fewer requests show as much, for a subject that accepts them. */
  sharper?: { settings: Partial<Settings>; fewest: number };
}

export interface Poll<Sample = unknown> extends Omit<Asking, 'questions'> {
  /** Permanent. */
  id: string;
  op: OperationName;
  questions: readonly object[];
  distributions: readonly Distribution<Sample>[];
  /** There is no sample if the answer is too far off to be read. */
  read(input: never, output: never): { seen: Inspection; sample?: Sample };
}

/** A poll of a small operation, whose distributions read the request and the answer as they are. */
export function poll<Op extends OperationName>(
  op: Op,
  name: string,
  asking: Asking<Op>,
  ...distributions: Distribution<Answered<Op>>[]
): Poll {
  const read = (input: Input<Op>, output: Output<Op>) => ({
    seen: inspect(op, input, output),
    sample: { input, output },
  });
  return { id: `poll.${op}.${name}`, op, ...asking, distributions, read } as Poll;
}

/** Polls that put the same question share its answers, so one level serves several chapters. */
export function levelPoll(
  name: string,
  asking: Asking<'level.generate'>,
  ...distributions: Distribution<LevelSample>[]
): Poll {
  function read(input: Input<'level.generate'>, shown: Output<'level.generate'>) {
    const { seen, reading } = inspectGenerated(input, shown);
    return { seen, sample: reading && sampleOf({ ...gameWith(input), shown, savedLoot: input.lootRecords }, reading) };
  }
  return { ...poll('level.generate', name, asking), distributions, read } as Poll;
}

export function levels(world: WorldName, ...numbers: number[]): Question<'level.generate'>[] {
  return numbers.map((level) => ({ world, level }));
}

/** Enough waves for a level to show its whole subset, each with a few basic zombies. */
const MANY_WAVES = {
  MinWaveCount: 30,
  MaxWaveCount: 30,
  ZombieTypeCount: 0,
  BasePointIncrementPerWave: 0,
  BasePointIncrementPerLevel: 0,
  StartingPoints: 800,
};

/** Each ordinary level up to the last at which a designer's subset grows. The invariants hold each to its own bounds. */
export function everyLevelUpTo(world: WorldName, last: number): Asking<'level.generate'> {
  const questions = levels(world, ...range(1, last + 1).filter((level) => level % 5 !== 0));
  return { questions, fewest: questions.length, sharper: { settings: MANY_WAVES, fewest: questions.length } };
}

/** A distribution of a small operation, which no other chapter's findings can upset. */
export function often<Sample>(
  name: string,
  rule: RuleId,
  title: string,
  observe: Observer<Sample>,
): Distribution<Sample> {
  return { name, rule, title, observe, restsOn: [] };
}

/** The same distribution, read from another kind of sample. */
export function readFrom<From, To>(convert: (sample: From) => To, distribution: Distribution<To>): Distribution<From> {
  return { ...distribution, observe: (sample, record) => distribution.observe(convert(sample), record) };
}
