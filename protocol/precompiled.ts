// Stands in for compiled.ts in the build.
import type { ValidateFunction } from 'ajv';
import { createRequire } from 'node:module';
import type { Part } from './compiled.js';
import type { OperationSchema } from './json-schema.js';
import type { OperationName } from './operations.js';

const require = createRequire(import.meta.url);

export const OPERATION_NAMES: readonly OperationName[] = require('./precompiled/names.json');

export function schemaOf(op: OperationName): OperationSchema {
  return require(`./precompiled/${op}.json`);
}

export function validatorOf(op: OperationName, part: Part): ValidateFunction {
  return require(`./precompiled/${op}.${part}.cjs`);
}
