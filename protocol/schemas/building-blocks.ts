import Type from 'typebox';

type Options = { description?: string };

const MAX_ITEMS = 10_000;

export const Int = (minimum: number, maximum: number, description?: string): Type.TInteger =>
  Type.Integer({ minimum, maximum, ...described(description) });

export const Double = (minimum: number, maximum: number, description?: string): Type.TNumber =>
  Type.Number({ minimum, maximum, ...described(description) });

/** The title is the mark by which both sides of a comparison are rounded to float32. */
export const Float32 = (minimum: number, maximum: number, description?: string): Type.TNumber =>
  Type.Number({ title: 'float32', minimum, maximum, ...described(description) });

export const Bool = (description?: string): Type.TBoolean => Type.Boolean(described(description));

export const Name = (description?: string): Type.TString =>
  Type.String({ minLength: 1, maxLength: 200, ...described(description) });

export const OneOf = <const Value extends string>(
  values: readonly Value[],
  description?: string,
): Type.TUnsafe<Value> => Type.Unsafe<Value>({ type: 'string', enum: [...values], ...described(description) });

export const List = <Item extends Type.TSchema>(
  item: Item,
  options: Options & { minItems?: number; maxItems?: number; uniqueItems?: boolean } = {},
): Type.TArray<Item> => Type.Array(item, { maxItems: MAX_ITEMS, ...options });

/** An object that refuses unknown fields. */
export const Fields = <Properties extends Type.TProperties>(
  properties: Properties,
  description?: string,
): Type.TObject<Properties> => Type.Object(properties, { additionalProperties: false, ...described(description) });

export const OrNull = <Value extends Type.TSchema>(
  value: Value,
  description?: string,
): Type.TUnion<[Value, Type.TNull]> => Type.Union([value, Type.Null()], described(description));

export const Optional = Type.Optional;

function described(description: string | undefined): Options {
  return description === undefined ? {} : { description };
}
