// The build replaces this module with one that reads precompiled files (see scripts/precompile.ts),
// because loading TypeBox and Ajv would double the time of a short command.
import { Ajv, type ValidateFunction } from 'ajv';
import type { OperationSchema } from './json-schema.js';
import type { OperationName } from './operations.js';
import { OPERATIONS } from './operations/schemas.js';

export type Part = 'input' | 'output';

const ajv = new Ajv({ verbose: true });

export const OPERATION_NAMES = Object.keys(OPERATIONS) as readonly OperationName[];

export function schemaOf(op: OperationName): OperationSchema {
  return OPERATIONS[op].schema;
}

export function validatorOf(op: OperationName, part: Part): ValidateFunction {
  return ajv.compile(schemaOf(op).properties[part]);
}
