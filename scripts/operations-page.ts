import { OPERATION_NAMES, schemaOf } from '../protocol/compiled.js';
import { CORE_OPERATIONS } from '../protocol/core.js';
import type { JsonSchema } from '../protocol/json-schema.js';
import type { OperationName } from '../protocol/operations.js';
import { GameData, Settings } from '../protocol/schemas/overrides.js';

const COMMON_FIELDS = ['settings', 'gameData', 'draws'];
const KINDS: Record<string, string> = {
  boolean: 'true or false',
  number: 'double',
  string: 'string',
  integer: 'integer',
};

const code = (text: unknown): string => `\`${String(text)}\``;
const bound = (value: number): string =>
  Math.abs(value) >= 1e6 && /^-?10+$/.test(String(value)) ? value.toExponential().replace('+', '') : String(value);

function listLimits({ minItems, maxItems, uniqueItems }: JsonSchema): string {
  const limits = [
    minItems && `at least ${minItems}`,
    maxItems && `at most ${maxItems}`,
    uniqueItems && 'all different',
  ];
  return limits.map((limit) => (limit ? `, ${limit}` : '')).join('');
}

function kindOf(schema: JsonSchema): string {
  const choices = schema.enum ?? schema.examples;
  if (schema.const !== undefined) return code(schema.const);
  if (schema.anyOf) return [...new Set(schema.anyOf.map(kindOf))].join(' or ');
  if (schema.items) return `list of ${kindOf(schema.items)}${listLimits(schema)}`;
  if (choices) return choices.includes('kongfu') ? 'world' : choices.map(code).join(', ');
  const kind = schema.title ?? KINDS[schema.type!] ?? schema.type ?? 'anything';
  return schema.minimum === undefined ? kind : `${kind} ${bound(schema.minimum)}..${bound(schema.maximum!)}`;
}

/** The fields inside a schema, as a nested list. */
function fieldsOf(schema: JsonSchema, indent = ''): string[] {
  if (schema.items) return fieldsOf(schema.items, indent);
  const shapes = schema.anyOf?.filter((branch) => branch.properties ?? branch.items) ?? [];
  if (shapes.length === 1) return fieldsOf(shapes[0]!, indent);
  if (shapes.length > 1) return unionOf(shapes, indent);

  return Object.entries(schema.properties ?? {}).flatMap(([name, field]) => {
    if (COMMON_FIELDS.includes(name) && !schema.required?.includes(name) && indent === '') return [];
    const label = `${indent}- ${code(schema.required?.includes(name) ? name : `${name}?`)}`;
    if (name === 'streams') return [`${label}: ${field.required!.map(code).join(', ')}`];
    if (name === 'draws') return [`${label}: the raw values spent so far, by stream`];
    const description = field.description ?? field.items?.description ?? field.anyOf?.[0]?.description;
    const inner = name === 'settings' ? [] : fieldsOf(field, `${indent}  `);
    return [`${label}: ${kindOf(field)}${description ? `. ${description}` : ''}`, ...inner];
  });
}

/** Objects told apart by their first field. The fields that they all share are listed once. */
function unionOf(shapes: JsonSchema[], indent: string): string[] {
  const textOf = (shape: JsonSchema, name: string): string => JSON.stringify(shape.properties?.[name]);
  const isShared = (name: string): boolean => shapes.every((shape) => textOf(shape, name) === textOf(shapes[0]!, name));
  const only = (shape: JsonSchema, wanted: (name: string) => boolean): JsonSchema => ({
    ...shape,
    properties: Object.fromEntries(Object.entries(shape.properties ?? {}).filter(([name]) => wanted(name))),
  });
  return [
    ...fieldsOf(only(shapes[0]!, isShared), indent),
    ...shapes.flatMap((shape) => {
      const [tag, value] = Object.entries(shape.properties ?? {})[0]!;
      const heading = value.const === undefined ? 'either' : `when ${code(tag)} is ${code(value.const)}`;
      const own = only(shape, (name) => !isShared(name) && (name !== tag || value.const === undefined));
      return [
        `${indent}- ${heading}${shape.description ? `: ${shape.description}` : ''}`,
        ...fieldsOf(own, `${indent}  `),
      ];
    }),
  ];
}

function section(op: OperationName): string[] {
  const { description, properties } = schemaOf(op);
  const listed = (schema: JsonSchema): string[] => (fieldsOf(schema).length > 0 ? fieldsOf(schema) : ['- nothing']);
  return [
    `## ${op}`,
    '',
    `${CORE_OPERATIONS.includes(op) ? '**Core.**' : '*Probe.*'} ${description}`,
    '',
    'Input:',
    '',
    ...listed(properties.input),
    '',
    'Output:',
    '',
    ...listed(properties.output),
    '',
  ];
}

export function operationsPage(): string {
  const probes = OPERATION_NAMES.filter((op) => !CORE_OPERATIONS.includes(op));
  const families = [...new Set(probes.map((op) => op.split('.')[0]!))];
  const link = (op: string): string => `[${code(op)}](#${op.replace('.', '').toLowerCase()})`;
  const gameData = GameData as JsonSchema;
  const entryOf = (table: string): JsonSchema => gameData.properties![table]!.additionalProperties as JsonSchema;
  return [
    '# Operations',
    '',
    '<!-- Written by `npm run docs` from the schemas in protocol/operations/. -->',
    '',
    'An operation is a pure function from JSON to JSON. `pvz2-oracle catalog schemas` prints the schemas that this page is',
    'drawn from, and [the protocol](protocol.md) says how requests travel and what a stream is. `?` marks an optional field.',
    'Every input may also carry [`settings`](#settings) and [`gameData`](#gamedata), and the output of an operation with',
    '`streams` may carry `draws`.',
    '',
    `A remake should offer the ${CORE_OPERATIONS.length} **core** operations, each of which is a thing that a game does whole:`,
    '',
    `${CORE_OPERATIONS.map(link).join(', ')}.`,
    '',
    `The other ${probes.length} are optional **probes**. Each isolates one step, so offer one to narrow a failure down, or to have a`,
    'rule judged that stays unsupported or partial without it:',
    '',
    ...families.map(
      (family) =>
        `- ${probes
          .filter((op) => op.startsWith(`${family}.`))
          .map(link)
          .join(', ')}`,
    ),
    '',
    ...OPERATION_NAMES.flatMap(section),
    '## settings',
    '',
    `${(Settings as JsonSchema).description} \`pvz2-oracle catalog settings\` prints the defaults.`,
    '',
    ...fieldsOf(Settings as JsonSchema),
    '',
    '## gameData',
    '',
    `${gameData.description} \`pvz2-oracle catalog\` prints the bundled entries.`,
    '',
    '- `worlds?`: by name',
    ...fieldsOf(entryOf('worlds'), '  '),
    `- \`portalFamilies?\`: by name, a ${kindOf(entryOf('portalFamilies'))}`,
    '- `zombies?`: by type',
    ...fieldsOf(entryOf('zombies'), '  '),
    '',
  ].join('\n');
}
