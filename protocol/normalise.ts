import type { JsonSchema } from './json-schema.js';

/** A well-formed value as it is compared: extra fields dropped, float32 fields rounded, and −0 read as 0. */
export function normalise(schema: JsonSchema, value: unknown): unknown {
  if (value === null) return null;
  if (schema.anyOf) return normalise(branchOf(schema.anyOf, value), value);
  if (typeof value === 'number') return (schema.title === 'float32' ? Math.fround(value) : value) + 0;
  if (schema.items) return (value as unknown[]).map((item) => normalise(schema.items!, item));
  if (!schema.properties) return value;

  const result: Record<string, unknown> = {};
  for (const name in schema.properties) {
    const field = (value as Record<string, unknown>)[name];
    if (field !== undefined) result[name] = normalise(schema.properties[name]!, field);
  }
  return result;
}

/** Our unions are a value or null, or else objects told apart by a constant first field. */
function branchOf(branches: JsonSchema[], value: unknown): JsonSchema {
  const fits = ({ properties = {} }: JsonSchema): boolean => {
    for (const name in properties) return properties[name]!.const === (value as Record<string, unknown>)[name];
    return false;
  };
  return branches.find(fits) ?? branches[0]!;
}

/** An input with its float32 fields rounded, so that a subject that reads doubles gets the value that the oracle uses. */
export function inFloat32(schema: JsonSchema, value: unknown): unknown {
  if (typeof value === 'number' && schema.title === 'float32') {
    const rounded = Math.fround(value);
    // A limit such as 1e30 is no float32, and rounding must not carry a value past it.
    return rounded > schema.maximum! || rounded < schema.minimum! ? value : rounded;
  }
  if (Array.isArray(value)) return schema.items ? value.map((item) => inFloat32(schema.items!, item)) : value;
  if (typeof value !== 'object' || value === null) return value;
  const fields: Record<string, unknown> = { ...value };
  for (const name in fields) {
    const own = schema.properties?.[name] ?? schema.additionalProperties;
    if (typeof own === 'object') fields[name] = inFloat32(own, fields[name]);
  }
  return fields;
}
