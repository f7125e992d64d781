import { FAMILY_NAMES, WORLD_NAMES, type GameData } from '../../engine/data/catalog.js';
import type { Settings } from '../../engine/data/settings.js';
import type { JsonSchema } from '../../protocol/json-schema.js';
import { overrideSchemas, readFields, refuseOthers } from '../by-schema.js';
import { valueOfOption } from '../json-file.js';
import type { JsonNode } from '../json-node.js';
import { leftOver } from './account.js';
import { isGameFile } from './table.js';

const PARTS = ['worlds', 'portalFamilies', 'zombies'];

/** The protocol's `gameData`, as one file gives it. */
export interface PlainData {
  gameData: Required<GameData>;
  /** Each place where a world or a family names a type. */
  typesNamed: JsonNode[];
  notes: string[];
}

export function readSettings(given: string | JsonNode): { settings: Partial<Settings>; notes: string[] } {
  const root = valueOfOption('--settings', given).named('the settings');
  if (isGameFile(root)) root.refuse("this is one of the game's files, which go after --game-data");
  if (root.keys().some((key) => PARTS.includes(key))) root.refuse('this is game data, which goes after --game-data');
  return { settings: readOnly(root, 'setting', overrideSchemas().settings), notes: leftOver(root) };
}

export function readPlainData(root: JsonNode): PlainData {
  const schemas = overrideSchemas();
  const keys = root.keys();
  if (keys.length > 0 && keys.every((key) => Object.hasOwn(schemas.settings, key)))
    root.refuse('these are settings, which go after --settings');
  if (keys.includes('waves')) root.refuse('this is a level, not game data');
  refuseOthers(root, 'part of the game data', PARTS);

  const worlds = entriesOf(root, 'worlds', ['world', WORLD_NAMES]);
  const families = entriesOf(root, 'portalFamilies', ['portal family', FAMILY_NAMES]);
  const zombies = entriesOf(root, 'zombies');
  if (worlds.length + families.length + zombies.length === 0)
    root.refuse(`nothing is read from it: it has neither the game's "objects" nor any ${PARTS.join(', ')}`);
  const byName = <Value>(nodes: JsonNode[], read: (node: JsonNode) => Value): Record<string, Value> =>
    Object.fromEntries(nodes.map((node) => [node.name, read(node)]));
  const gameData = {
    worlds: byName(worlds, (world) => readOnly(world, 'field', schemas.world)),
    portalFamilies: byName(families, (family) => family.items().map((slot) => slot.text().trim())),
    zombies: byName(zombies, (type) => readOnly(type, 'field', schemas.zombie)),
  };
  const typesNamed = [
    ...worlds.flatMap((world) => [
      world.optional('basic'),
      world.optional('flag'),
      ...(world.optional('pool')?.items() ?? []),
    ]),
    ...families.flatMap((family) => family.items()),
  ].filter((node) => node !== undefined);
  return { gameData, typesNamed, notes: leftOver(root) };
}

function entriesOf(root: JsonNode, part: string, choices?: [what: string, names: readonly string[]]): JsonNode[] {
  const entries = root.optional(part);
  if (entries && choices) refuseOthers(entries, ...choices);
  return entries?.keys().flatMap((key) => entries.optional(key) ?? []) ?? [];
}

function readOnly(node: JsonNode, what: string, schemas: Record<string, JsonSchema>): object {
  refuseOthers(node, what, Object.keys(schemas));
  return readFields(schemas, (key) => node.optional(key));
}
