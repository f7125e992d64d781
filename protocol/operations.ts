import type { Operations } from './operations/schemas.js';

export type { Draw, StreamName, StreamSource } from '../engine/random/stream.js';
export type { DrawCounts } from './schemas/streams.js';

export type OperationName = keyof Operations;
export type Input<Op extends OperationName> = NonNullable<Operations[Op]['types']>['input'];
export type Output<Op extends OperationName> = NonNullable<Operations[Op]['types']>['output'];
