import fc from 'fast-check';
import { LAST_LEVEL } from '../../../engine/generation/plan.js';
import { QUALIFIERS, ZOMBIE_INTERVENTIONS } from '../../../protocol/bindings/script.js';
import type { JsonSchema } from '../../../protocol/json-schema.js';
import { either, fieldsOf, listOf, oneOf, sometimes, whole, type Choice, type Fields } from './choices.js';
import { displayedLevel, FIELD_VALUES, zombieLevel } from './field-values.js';

/** Choices by field name, which go before `FIELD_VALUES`. A field that is null here is never given. */
export type Preferences = Readonly<Record<string, Choice | null>>;

const LONGEST_LIST = 6;
/** A range no wider than this is tried whole. */
const NARROW = 200;

/** Values that fit a field's schema. */
export function choiceFor(name: string, schema: JsonSchema, own: Preferences): Choice {
  if (schema.const !== undefined) return oneOf(schema.const);
  const preferred = own[`${name}:${schema.type}`] ?? own[name];
  if (preferred) return preferred;
  if (schema.enum) return oneOf(...schema.enum);
  if (schema.properties) return objectFor(schema, own);
  if (name === 'level') return schema.maximum === LAST_LEVEL ? displayedLevel : zombieLevel;
  const named = FIELD_VALUES[`${name}:${schema.type}`] ?? FIELD_VALUES[name];
  if (named) return named;
  if (schema.items) return name === 'script' ? scriptFor(schema.items, own) : listFor(name, schema, own);
  if (schema.type === 'boolean') return fc.boolean();
  if (schema.type === 'integer' && schema.maximum! <= NARROW) return whole(schema.minimum!, schema.maximum!);
  throw new Error(`fuzz has no values for the field ${name}`);
}

export function objectFor({ properties = {}, required = [] }: JsonSchema, own: Preferences): Choice<Fields> {
  const given = Object.entries(properties).filter(([name]) => own[name] !== null);
  return fieldsOf(
    Object.fromEntries(
      given.map(([name, field]) => {
        const choice = choiceFor(name, field, own);
        return [name, required.includes(name) ? choice : sometimes(choice)];
      }),
    ),
  ).map(withRangeInOrder);
}

function withRangeInOrder(fields: Fields): Fields {
  return Number(fields.min) > Number(fields.max) ? { ...fields, min: fields.max, max: fields.min } : fields;
}

function listFor(name: string, schema: JsonSchema, own: Preferences): Choice {
  const { items, minItems: minLength = 0, maxItems = LONGEST_LIST, uniqueItems } = schema;
  const item = choiceFor(`${name}[]`, items!, own);
  const maxLength = Math.min(maxItems, LONGEST_LIST);
  const key = name === 'history' ? 'row' : items!.properties?.id && 'id';
  if (key) return fc.uniqueArray(item, { minLength, maxLength, selector: (entry) => (entry as Fields)[key] });
  return uniqueItems ? fc.uniqueArray(item, { minLength, maxLength }) : listOf(item, minLength, maxLength);
}

/** Each entry has one time and one deed. */
function scriptFor({ properties = {} }: JsonSchema, own: Preferences): Choice {
  const taking = (...names: string[]): Choice =>
    fieldsOf(Object.fromEntries(names.map((name) => [name, choiceFor(name, properties[name]!, own)])));
  const times = [...(properties.at ? [taking('at')] : []), ...(properties.wave ? [taking('wave', 'after')] : [])];
  const interventions = Object.keys(properties)
    .filter((name) => !QUALIFIERS.includes(name))
    .map((name) => (ZOMBIE_INTERVENTIONS.includes(name) ? taking('zombie', name) : taking(name)));
  const entry = fc
    .tuple(either(...times), either(...interventions))
    .map((parts) => Object.assign({}, ...parts) as Fields);
  return listOf(entry, 0, 10);
}
