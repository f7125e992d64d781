import type { ValidateFunction } from 'ajv';
import type { OperationName } from './operations.js';

export type Part = 'input' | 'output';

/** Every call of an operation asks for these, and they are slow to make or to find. */
export function once<Key, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new Map<Key, Value>();
  return (key) => {
    if (!made.has(key)) made.set(key, make(key));
    return made.get(key)!;
  };
}

function inTurn(...validators: ValidateFunction[]): ValidateFunction {
  const all = ((value: unknown) => {
    all.errors = validators.find((validate) => !validate(value))?.errors;
    return !all.errors;
  }) as ValidateFunction;
  return all;
}

/** Puts an operation's validators together from the pieces that `schemas/pieces.ts` names. */
export function validatorsFrom(
  piece: (name: string) => ValidateFunction,
): (op: OperationName, part: Part) => ValidateFunction {
  const validators = {
    input: once((op: OperationName) => inTurn(piece(`${op}.input`), piece('shared'))),
    output: once((op: OperationName) => piece(`${op}.output`)),
  };
  return (op, part) => validators[part](op);
}
