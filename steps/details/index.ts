import { lookUp } from '../support/errors.js';
import { Expected, listOf, type Value } from '../support/expected.js';
import type { Scenario } from '../support/scenario.js';
import { battleDetails } from './battle.js';
import { clockDetails } from './clock.js';
import { dataDetails } from './data.js';
import { designerDetails } from './designers.js';
import { distinct, type Details } from './detail.js';
import { lootDetails } from './loot.js';
import { rosterDetails } from './roster.js';
import { spawningDetails } from './spawning.js';

export const DETAILS: Details = {
  ...dataDetails,
  ...rosterDetails,
  ...designerDetails,
  ...lootDetails,
  ...spawningDetails,
  ...clockDetails,
  ...battleDetails,
};

const ENDING = /\((?:(\w+)\/)?(\w+)\)/;
const BY_NAME: Details = Object.fromEntries(
  Object.entries(DETAILS).flatMap(([name, detail]) => ['$1', '$2'].map((form) => [name.replace(ENDING, form), detail])),
);

/** A detail, as a scenario's answers show it. */
export interface Seen {
  tries: Value[][];
  /** As if all the tries were one. */
  pooled: Value[];
  expected(text: string): Expected;
}

/** Any detail can be counted, as "number of purchases" or "number of different rows given". */
export function see(scenario: Scenario, name: string): Seen {
  const counted = Object.hasOwn(BY_NAME, name) ? null : /^number of (different )?(.+)$/.exec(name);
  const { slack, ...readers } = lookUp('detail', counted?.[2] ?? name, BY_NAME);
  const lists = scenario.read(`the ${name}`, readers).map(listOf);
  const told = (values: Value[]): Value[] => (counted ? [(counted[1] ? distinct(values) : values).length] : values);
  return {
    tries: lists.map(told),
    pooled: told(lists.flat()),
    expected: (text) => new Expected(text, counted ? undefined : slack),
  };
}
