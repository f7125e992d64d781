import { type GameData } from '../../engine/data/catalog.js';
import type { Settings } from '../../engine/data/settings.js';
import type { JsonSchema } from '../../protocol/json-schema.js';
import { familyNamed, worldNamed, type Refuse } from '../../protocol/named.js';
import { quoted } from '../../protocol/suggest.js';
import { overrideSchemas, readFields, refuseOthers } from '../by-schema.js';
import { valueOfOption } from '../json-file.js';
import type { JsonNode } from '../json-node.js';
import { leftOver } from './account.js';
import { TypeNames } from './data-names.js';
import { isGameFile } from './table.js';

const PARTS = ['worlds', 'portalFamilies', 'zombies'];

/** The protocol's `gameData`, as some files give it. */
export interface PlainData {
  /** One for each file. */
  layers: Required<GameData>[];
  notes: string[];
}

export function readSettings(given: string | JsonNode): { settings: Partial<Settings>; notes: string[] } {
  const root = valueOfOption('--settings', given).named('the settings');
  if (isGameFile(root)) root.refuse("this is one of the game's files, which go after --game-data");
  if (root.keys().some((key) => PARTS.includes(key))) root.refuse('this is game data, which goes after --game-data');
  return { settings: readOnly(root, 'setting', overrideSchemas().settings), notes: leftOver(root) };
}

/** Worlds, families and types may go by their names. A part of a type's name is looked for in `world`. */
export function readPlainData(
  roots: readonly JsonNode[],
  isDeclared: (id: string) => boolean,
  world?: string,
): PlainData {
  const files = roots.map(partsOf);
  const uses = files.flatMap(({ worlds, families }) => [
    ...worlds.flatMap(typesOfWorld),
    ...families.flatMap((family) => family.items()),
  ]);
  const names = new TypeNames(
    files.flatMap(({ zombies }) => zombies),
    uses,
    isDeclared,
    world,
  );
  const schemas = overrideSchemas();
  const layers = files.map(({ worlds, families, zombies }) => ({
    worlds: byId(worlds, keyNamed(worldNamed), (node, id) => readWorld(node, (use) => names.ofUse(use, id))),
    portalFamilies: byId(families, keyNamed(familyNamed), (node, id) =>
      node.items().map((slot) => names.ofUse(slot, id)),
    ),
    zombies: byId(
      zombies,
      (node) => names.ofKey(node),
      (node) => readOnly(node, 'field', schemas.zombie),
    ),
  }));
  return { layers, notes: [...roots.flatMap(leftOver), ...names.notes] };
}

function partsOf(root: JsonNode): Record<'worlds' | 'families' | 'zombies', JsonNode[]> {
  const keys = root.keys();
  if (keys.length > 0 && keys.every((key) => Object.hasOwn(overrideSchemas().settings, key)))
    root.refuse('these are settings, which go after --settings');
  if (keys.includes('waves')) root.refuse('this is a level, not game data');
  refuseOthers(root, 'part of the game data', PARTS);

  const worlds = entriesOf(root, 'worlds');
  const families = entriesOf(root, 'portalFamilies');
  const zombies = entriesOf(root, 'zombies');
  if (worlds.length + families.length + zombies.length === 0)
    root.refuse(`nothing is read from it: it has neither the game's "objects" nor any ${PARTS.join(', ')}`);
  return { worlds, families, zombies };
}

function entriesOf(root: JsonNode, part: string): JsonNode[] {
  const entries = root.optional(part);
  return entries?.keys().flatMap((key) => entries.optional(key) ?? []) ?? [];
}

function keyNamed(named: (text: string, refuse: Refuse) => string): (node: JsonNode) => string {
  return (node) => named(node.name, (problem) => node.refuse(problem));
}

function byId<Value>(
  nodes: JsonNode[],
  idOf: (node: JsonNode) => string,
  read: (node: JsonNode, id: string) => Value,
): Record<string, Value> {
  const entries = new Map<string, Value>();
  for (const node of nodes) {
    const id = idOf(node);
    if (entries.has(id)) node.refuse(`${quoted(node.name)} is a second entry for ${id}`);
    entries.set(id, read(node, id));
  }
  return Object.fromEntries(entries);
}

function typesOfWorld(world: JsonNode): JsonNode[] {
  const uses = [world.optional('basic'), world.optional('flag'), ...(world.optional('pool')?.items() ?? [])];
  return uses.filter((use) => use !== undefined);
}

function readWorld(world: JsonNode, idOf: (use: JsonNode) => string): object {
  const [basic, flag, pool] = ['basic', 'flag', 'pool'].map((key) => world.optional(key));
  return {
    ...readOnly(world, 'field', overrideSchemas().world),
    ...(basic && { basic: idOf(basic) }),
    ...(flag && { flag: idOf(flag) }),
    ...(pool && { pool: pool.items().map(idOf) }),
  };
}

function readOnly(node: JsonNode, what: string, schemas: Record<string, JsonSchema>): object {
  refuseOthers(node, what, Object.keys(schemas));
  return readFields(schemas, (key) => node.optional(key));
}
