import Type from 'typebox';
import type { Overrides } from '../../engine/data/game.js';
import type { OperationSchema } from '../json-schema.js';
import { Fields, Optional } from './building-blocks.js';
import { GameData, Settings } from './overrides.js';
import { Draws, type DrawCounts } from './streams.js';

/** An operation's one schema, which also carries the types of its input and output. */
export interface Operation<Input, Output> {
  schema: OperationSchema;
  types?: { input: Input; output: Output };
}

type Shape<Properties extends Type.TProperties> = Type.Static<Type.TObject<Properties>>;

/** Every input may carry `settings` and `gameData`, and an operation with `streams` may report its `draws`. */
export function operation<Input extends Type.TProperties, Output extends Type.TProperties>(
  description: string,
  input: Input,
  output: Output,
): Operation<Shape<Input> & Overrides, Shape<Output> & { draws?: DrawCounts }> {
  const parts: Type.TProperties = {
    input: Fields<Type.TProperties>({ ...input, settings: Optional(Settings), gameData: Optional(GameData) }),
    output: loosened(Fields<Type.TProperties>('streams' in input ? { ...output, draws: Optional(Draws) } : output)),
  };
  return { schema: Fields(parts, description) as unknown as OperationSchema };
}

const CONSTRAINTS = new Set(['minimum', 'maximum', 'minItems', 'maxItems', 'uniqueItems', 'minLength', 'maxLength']);

/** An output is malformed only if its shape is wrong. A wrong value is a disagreement, which gets a grade. */
function loosened(schema: object): Type.TSchema {
  const entries = Object.entries(schema).flatMap(([keyword, value]): [string, unknown][] => {
    if (CONSTRAINTS.has(keyword) || keyword === 'additionalProperties') return [];
    if (keyword === 'enum') return [['examples', value]];
    if (keyword === 'items') return [[keyword, loosened(value)]];
    if (keyword === 'anyOf') return [[keyword, value.map(loosened)]];
    if (keyword !== 'properties') return [[keyword, value]];
    return [
      [keyword, Object.fromEntries(Object.entries<object>(value).map(([name, field]) => [name, loosened(field)]))],
    ];
  });
  return Object.fromEntries(entries);
}
