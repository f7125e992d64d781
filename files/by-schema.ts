import { schemaOf } from '../protocol/compiled.js';
import type { JsonSchema } from '../protocol/json-schema.js';
import { quoted, unknownText } from '../protocol/suggest.js';
import type { JsonNode } from './json-node.js';

/** The schemas of the overrides, so that a file is held to the limits of a request. */
export function overrideSchemas(): Record<'settings' | 'zombie' | 'world', Record<string, JsonSchema>> {
  const { settings, gameData } = schemaOf('level.generate').properties.input.properties!;
  const entryOf = (part: string): Record<string, JsonSchema> =>
    (gameData!.properties![part]!.additionalProperties as JsonSchema).properties!;
  return { settings: settings!.properties!, zombie: entryOf('zombies'), world: entryOf('worlds') };
}

/** Reads a value as its schema describes it. Fields that the schema does not name are left unread. */
function readAs(schema: JsonSchema, node: JsonNode): unknown {
  const { type, minimum, maximum, items, properties = {} } = schema;
  if (type === 'integer') return node.integer(minimum, maximum);
  if (type === 'number') return node.number(minimum, maximum);
  if (type === 'boolean') return node.boolean();
  if (type === 'string') return node.text().trim() || node.refuse(`${node.name} is empty`);
  if (items) return node.items().map((item) => readAs(items, item));
  return Object.fromEntries(Object.entries(properties).map(([key, field]) => [key, readAs(field, node.field(key))]));
}

/** A value for a request, which checks it. Numbers and truth values may be in quotes, and comments and nulls are dropped. */
export function asMeant(schema: JsonSchema | undefined, node: JsonNode): unknown {
  if (node.kind === 'string' && /^(integer|number|boolean)$/.test(String(schema?.type))) return readAs(schema!, node);
  if (node.kind === 'array') return node.items().map((item) => asMeant(schema?.items, item));
  if (node.kind !== 'object') return node.plain();
  const fields = node.keys().flatMap((key) => node.optional(key) ?? []);
  return Object.fromEntries(fields.map((field) => [field.name, asMeant(schema?.properties?.[field.name], field)]));
}

/** The fields that are there, of those that have a schema. */
export function readFields(schemas: Record<string, JsonSchema>, find: (key: string) => JsonNode | undefined): object {
  return Object.fromEntries(
    Object.entries(schemas).flatMap(([key, schema]) => {
      const node = find(key);
      return node ? [[key, readAs(schema, node)]] : [];
    }),
  );
}

/** For an object of our own, which holds nothing else, so that an unknown name is a mistake. */
export function refuseOthers(node: JsonNode, what: string, names: readonly string[]): void {
  const key = node.keys().find((name) => !names.includes(name));
  if (key !== undefined) (node.optional(key) ?? node).refuse(unknownText(what, key, names));
}

/** For an object of our own, in which the later of two entries would silently undo the earlier. */
export function refuseRepeats(node: JsonNode, advice = ''): void {
  const seen = new Set<string>();
  const repeated = node.keys().find((key) => seen.has(key) || !seen.add(key));
  if (repeated !== undefined) (node.optional(repeated) ?? node).refuse(`${quoted(repeated)} is given twice${advice}`);
}
