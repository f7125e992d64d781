import { STREAM_NAMES } from '../../../engine/random/stream.js';
import type { OperationName } from '../../../protocol/operations.js';
import { drawCount, type Table, type Tables } from '../field.js';
import { data } from './data.js';
import { designers } from './designers.js';
import { endings } from './endings.js';
import { gridItems } from './grid-items.js';
import { jam } from './jam.js';
import { level } from './level.js';
import { loot } from './loot.js';
import { placement } from './placement.js';
import { plan } from './plan.js';
import { random } from './random.js';
import { roster } from './roster.js';
import { rows } from './rows.js';
import { strength } from './strength.js';
import { timed } from './timed.js';
import { waves } from './waves.js';

const TABLES: Tables<OperationName> = {
  ...random,
  ...data,
  ...plan,
  ...roster,
  ...strength,
  ...jam,
  ...designers,
  ...loot,
  ...level,
  ...rows,
  ...placement,
  ...waves,
  ...gridItems,
  ...endings,
  ...timed,
};

/** A stream that an operation has no use for must stay untouched. */
export function tableOf(op: OperationName): Table {
  const table = TABLES[op] as Table;
  const paths = table.flat().map((entry) => ('path' in entry ? entry.path : 'events'));
  const unused = STREAM_NAMES.filter((stream) => !paths.includes(`draws.${stream}`));
  return [...table, ...unused.map((stream) => drawCount(stream, 'RNG-06'))];
}
