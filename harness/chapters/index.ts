import * as battle from './battle/fields.js';
import * as circle from './circle/fields.js';
import * as clock from './clock/fields.js';
import * as data from './data/fields.js';
import * as dinosaur from './dinosaur/fields.js';
import * as food from './food/fields.js';
import * as health from './health/fields.js';
import * as interpolation from './interpolation/fields.js';
import * as jam from './jam/fields.js';
import * as king from './king/fields.js';
import * as loot from './loot/fields.js';
import * as loss from './loss/fields.js';
import * as modern from './modern/fields.js';
import * as nextWave from './next-wave/fields.js';
import * as pipes from './pipes/fields.js';
import * as plan from './plan/fields.js';
import * as portals from './portals/fields.js';
import * as random from './random/fields.js';
import * as roster from './roster/fields.js';
import * as rows from './rows/fields.js';
import * as rush from './rush/fields.js';
import * as smoke from './smoke/fields.js';
import * as spawning from './spawning/fields.js';
import * as steam from './steam/fields.js';
import * as strength from './strength/fields.js';
import * as victory from './victory/fields.js';
import { STREAM_NAMES } from '../../engine/random/stream.js';
import type { RuleId } from '../../engine/rule-id.js';
import { ASPECTS, type Aspect } from '../../protocol/aspects.js';
import type { OperationName } from '../../protocol/operations.js';
import { drawCount, type Exceptions, type Table, type Tables } from '../judge/field.js';
import { chapterOf } from '../rules/registry.js';
import { LEVEL_TABLE } from './level.js';

/** Each under the name of its feature file. */
// prettier-ignore
export const CHAPTERS = {
  data, random, plan, roster, strength, food, loot, interpolation, jam, dinosaur, modern, steam,
  rows, spawning, circle, king, rush, health, clock, 'next-wave': nextWave, portals, smoke, pipes, victory, loss, battle,
};
export type ChapterName = keyof typeof CHAPTERS;

/** The operations that some chapter has a table for. `tableOf` does not compile if one is missing. */
type Tabled = { [Name in ChapterName]: keyof (typeof CHAPTERS)[Name]['tables'] }[ChapterName] | 'level.generate';

const TABLES: Tables<Tabled> = Object.assign(
  { 'level.generate': LEVEL_TABLE },
  ...Object.values(CHAPTERS).map(({ tables }) => tables),
);

/** A stream that an operation has no use for must stay untouched. */
export function tableOf(op: OperationName): Table {
  const table = TABLES[op] as Table;
  const paths = table.flat().map((entry) => ('path' in entry ? entry.path : 'events'));
  const unused = STREAM_NAMES.filter((stream) => !paths.includes(`draws.${stream}`));
  return [...table, ...unused.map((stream) => drawCount(stream, 'RNG-06'))];
}

/** What `--ignore` masks a finding by, which names a rule and no field. */
export function aspectOfRule(rule: RuleId): Aspect {
  const { aspect, exceptions }: { aspect: Aspect; exceptions?: Exceptions } = CHAPTERS[chapterOf(rule) as ChapterName];
  return ASPECTS.find((other) => exceptions?.[other]?.includes(rule)) ?? aspect;
}
