import type { ErrorObject, ValidateFunction } from 'ajv';
import type { JsonSchema } from './json-schema.js';
import { quoted, suggestion } from './suggest.js';

/** Why `value` fails a validator that was compiled with `verbose`, in one line; undefined if it passes. */
export function problemWith(validate: ValidateFunction, value: unknown, whole: string): string | undefined {
  if (validate(value)) return undefined;
  const error = meantError(validate);
  return describe(error, pathOf(error.instancePath) || whole);
}

/** The steps to that problem, in the value that the validator has just refused. */
export function pathToProblem(validate: ValidateFunction): string[] {
  return meantError(validate).instancePath.split('/').slice(1);
}

/** A union reports each branch. The one that got furthest is the one that was meant. */
function meantError({ errors }: ValidateFunction): ErrorObject {
  return errors!.reduce((best, next) => (depth(next) > depth(best) ? next : best));
}

function depth(error: ErrorObject): number {
  return error.keyword === 'const' ? 0 : error.instancePath.split('/').length;
}

function pathOf(pointer: string): string {
  return pointer
    .replace(/\/(\d+)(?=\/|$)/g, '[$1]')
    .replaceAll('/', '.')
    .replace(/^\./, '');
}

function describe({ keyword, params, data, message, parentSchema, propertyName }: ErrorObject, where: string): string {
  const schema = parentSchema as JsonSchema;
  const fields = Object.keys(schema.properties ?? {});
  const unknownField = (name: string, known: string[]): string =>
    `unknown field ${quoted(name)} in ${where}${suggestion(name, known)}`;

  if (keyword === 'additionalProperties') return unknownField(params.additionalProperty, fields);
  if (keyword === 'required') {
    // A misspelt field is reported as missing before it is reported as unknown.
    const stray =
      schema.additionalProperties === false
        ? Object.keys(data as object).find((name) => !fields.includes(name))
        : undefined;
    return stray === undefined ? `${where} lacks the field "${params.missingProperty}"` : unknownField(stray, fields);
  }
  if (keyword === 'enum') {
    if (propertyName !== undefined) return unknownField(propertyName, params.allowedValues);
    return `unknown ${where} ${quoted(data)}${suggestion(String(data), params.allowedValues)}`;
  }
  if (keyword === 'discriminator') return `${where} is of the unknown kind ${quoted(params.tagValue)}`;
  if (keyword === 'const') return `${where} must be ${quoted(params.allowedValue)}, not ${quoted(data)}`;
  if (keyword === 'maxItems')
    return `${where} has ${(data as unknown[]).length} entries, and the limit is ${params.limit}`;
  if (['type', 'minimum', 'maximum'].includes(keyword))
    return `${where} must be ${kindOf(schema)}, not ${quoted(data)}`;
  return `${where} ${message}`;
}

const KINDS: Record<string, string> = {
  integer: 'a whole number',
  number: 'a number',
  string: 'a string',
  boolean: 'true or false',
  array: 'a list',
  object: 'an object',
};

function kindOf({ type = 'object', minimum, maximum }: JsonSchema): string {
  const kind = KINDS[type] ?? type;
  return minimum === undefined || maximum === undefined ? kind : `${kind} from ${minimum} to ${maximum}`;
}
