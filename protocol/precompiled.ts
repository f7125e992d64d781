// Stands in for compiled.ts in the build.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { OperationSchema } from './json-schema.js';
import type { OperationName } from './operations.js';
import { PACKAGE_ROOT } from './package.js';
import { once, validatorsFrom } from './validators.js';

const require = createRequire(import.meta.url);

const load = <Value>(name: string): Value => require(join(PACKAGE_ROOT, 'dist', 'protocol', 'precompiled', name));

export const OPERATION_NAMES = load<readonly OperationName[]>('names.json');

export const schemaOf = once((op: OperationName) => load<OperationSchema>(`${op}.json`));

export const validatorOf = validatorsFrom((name) => load(`${name}.cjs`));
