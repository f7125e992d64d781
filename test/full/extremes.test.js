import { execa } from 'execa';
import seedrandom from 'seedrandom';
import { expect, test } from 'vitest';
import { OPERATION_NAMES, schemaOf } from '../../dist/protocol/compiled.js';
import { SERVE } from '../support/cli.js';

const REQUESTS = 40;
const TYPES = ['mummy', 'pharaoh', 'dark_king', 'egypt_gargantuar'];

/** A value at the edges of what a schema allows. `room` bounds the product of nested lists' lengths. */
function extreme(schema, random, room = 20_000) {
  const oneOf = (choices) => choices[Math.floor(random() * choices.length)];
  const inner = (part, left = room) => extreme(part, random, left);
  if (schema.if) return inner(oneOf([schema.then, schema.else, schema.else, schema.else]));
  if (schema.anyOf) return inner(oneOf(schema.anyOf));
  if ('const' in schema) return schema.const;
  if (schema.enum) return oneOf(schema.enum);
  if (schema.type === 'boolean') return random() < 0.5;
  if (schema.type === 'string') return oneOf(TYPES);
  if (schema.minimum !== undefined) return oneOf([schema.minimum, schema.maximum, Math.max(schema.minimum, 1)]);
  if (schema.items) {
    const length = Math.min(room, oneOf([schema.minItems ?? 0, 3, schema.maxItems]), schema.maxItems);
    const items = Array.from({ length }, () => inner(schema.items, Math.ceil(room / length)));
    return schema.uniqueItems ? [...new Set(items)] : items;
  }
  if (schema.type !== 'object') return null;
  const fields = schema.properties ?? { [oneOf(schema.propertyNames?.enum ?? TYPES)]: schema.additionalProperties };
  const chosen = Object.entries(fields).filter(([name]) => schema.required?.includes(name) || random() < 0.3);
  return Object.fromEntries(chosen.map(([name, field]) => [name, inner(field)]));
}

test.for(OPERATION_NAMES)('%s answers or refuses extreme input under a 512 MB heap', async (op) => {
  const random = seedrandom(op);
  const input = Array.from({ length: REQUESTS }, (_, id) =>
    JSON.stringify({ id, op, input: extreme(schemaOf(op).properties.input, random) }),
  );
  const { stdout } = await execa(SERVE[0], ['--max-old-space-size=512', ...SERVE.slice(1)], {
    input: input.join('\n'),
    lines: true,
    maxBuffer: Infinity,
  });
  const errors = stdout.map((line) => JSON.parse(line).error);
  expect(errors).toHaveLength(REQUESTS);
  expect(errors.filter((error) => error?.code === 'internal')).toEqual([]);
});
