// Stands in for compiled.ts in the build.
import type { ValidateFunction } from 'ajv';
import { createRequire } from 'node:module';
import type { Part } from './compiled.js';
import type { OperationSchema } from './json-schema.js';
import type { OperationName } from './operations.js';

const require = createRequire(import.meta.url);

const load = <Value>(name: string): Value => require(`./precompiled/${name}`);

/** Every call of an operation asks for these, and `require` is slow to find even what it has loaded. */
function once<Value>(make: (op: OperationName) => Value): (op: OperationName) => Value {
  const made: Partial<Record<OperationName, Value>> = {};
  return (op) => (made[op] ??= make(op));
}

function inTurn(...validators: ValidateFunction[]): ValidateFunction {
  const all = ((value: unknown) => {
    all.errors = validators.find((validate) => !validate(value))?.errors;
    return !all.errors;
  }) as ValidateFunction;
  return all;
}

const VALIDATORS = {
  input: once((op) => inTurn(load(`${op}.input.cjs`), load('shared.cjs'))),
  output: once((op) => load<ValidateFunction>(`${op}.output.cjs`)),
};

export const OPERATION_NAMES = load<readonly OperationName[]>('names.json');

export const schemaOf = once((op) => load<OperationSchema>(`${op}.json`));

export function validatorOf(op: OperationName, part: Part): ValidateFunction {
  return VALIDATORS[part](op);
}
