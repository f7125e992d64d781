import { STREAM_NAMES } from '../../../engine/random/stream.js';
import type { OperationName } from '../../../protocol/operations.js';
import { drawCount, type Table, type Tables } from '../field.js';
import { data } from './data.js';
import { designers } from './designers.js';
import { jam } from './jam.js';
import { level } from './level.js';
import { loot } from './loot.js';
import { plan } from './plan.js';
import { random } from './random.js';
import { roster } from './roster.js';
import { strength } from './strength.js';

const TABLES: Partial<Tables<OperationName>> = {
  ...random,
  ...data,
  ...plan,
  ...roster,
  ...strength,
  ...jam,
  ...designers,
  ...loot,
  ...level,
};

/** A stream that an operation has no use for must stay untouched. */
export function tableOf(op: OperationName): Table {
  const table = (TABLES[op] ?? []) as Table;
  const paths = table.flat().map(({ path }) => path);
  const unused = STREAM_NAMES.filter((stream) => !paths.includes(`draws.${stream}`));
  return [...table, ...unused.map((stream) => drawCount(stream, 'RNG-06'))];
}
