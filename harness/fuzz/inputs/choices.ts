import fc, { type Arbitrary } from 'fast-check';

export type Choice<Value = unknown> = Arbitrary<Value>;
export type Fields = Record<string, unknown>;

export const whole = (min: number, max: number): Choice<number> => fc.integer({ min, max });

export const oneOf = fc.constantFrom;

/** Multiples of `1 / parts`. A coarse grid makes ties common. */
export function grid(parts: number, min: number, max: number): Choice<number> {
  return whole(min * parts, max * parts).map((count) => count / parts);
}

/** Each as often as the others. Shrinking heads for the first. */
export function either(...choices: Choice[]): Choice {
  return fc.oneof({ withCrossShrink: true }, ...choices);
}

/** Left out `odds` times for each time that it is given. Shrinking leaves it out. */
export function sometimes(choice: Choice, odds = 2): Choice {
  return fc.oneof(
    { withCrossShrink: true },
    { arbitrary: fc.constant(undefined), weight: odds },
    { arbitrary: choice, weight: 1 },
  );
}

export function listOf<Value>(item: Choice<Value>, minLength: number, maxLength: number): Choice<Value[]> {
  return fc.array(item, { minLength, maxLength });
}

/** An object without the fields that came out undefined. */
export function fieldsOf(choices: Record<string, Choice>): Choice<Fields> {
  const names = Object.keys(choices);
  return fc.tuple(...Object.values(choices)).map((values) => {
    const fields: Fields = {};
    values.forEach((value, index) => value === undefined || (fields[names[index]!] = value));
    return fields;
  });
}
