import { battleOperations, type BattleOperations } from './battle/index.js';
import { data } from './data.js';
import { designers } from './designers.js';
import { generation } from './generation.js';
import { random } from './random.js';
import { roster } from './roster.js';
import { strength } from './strength.js';

/** Import this for its types alone. At run time, `compiled.ts` gives the same schemas without loading TypeBox. */
export const OPERATIONS: Operations = {
  ...random,
  ...data,
  ...roster,
  ...strength,
  ...designers,
  ...generation,
  ...battleOperations,
};

export type Operations = typeof random &
  typeof data &
  typeof roster &
  typeof strength &
  typeof designers &
  typeof generation &
  BattleOperations;
