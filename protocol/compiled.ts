// Compiles each validator when it is first needed. Loading TypeBox and Ajv would double the time of a short command,
// so the build compiles the same pieces ahead of time, and puts precompiled.ts, which reads them, in this module's place.
import type { OperationSchema } from './json-schema.js';
import type { OperationName } from './operations.js';
import { OPERATIONS } from './operations/schemas.js';
import { ajv, PIECES } from './schemas/pieces.js';
import { validatorsFrom } from './validators.js';

export const OPERATION_NAMES = Object.keys(OPERATIONS) as readonly OperationName[];

export const schemaOf = (op: OperationName): OperationSchema => OPERATIONS[op].schema;

export const validatorOf = validatorsFrom((name) => ajv.compile(PIECES.get(name)!));
