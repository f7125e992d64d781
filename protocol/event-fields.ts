// What the fields of events hold, as plain JSON Schema. Events are outputs, so their fields have no bounds.
import { FAMILY_NAMES } from '../engine/data/catalog.js';
import type { JsonSchema } from './json-schema.js';

export type EventField = JsonSchema & { type: 'integer' | 'number' | 'string' | 'boolean' | 'array' };

const described =
  (field: EventField) =>
  (description?: string): EventField => ({ ...field, ...(description && { description }) });

export const whole = described({ type: 'integer' });
export const float32 = described({ type: 'number', title: 'float32' });
export const name = described({ type: 'string' });
export const yesOrNo = described({ type: 'boolean' });
export const oneOf = (...values: string[]): EventField => ({ type: 'string', enum: values });
export const list = (items: EventField, description?: string): EventField =>
  described({ type: 'array', items })(description);

export const wave = whole('The last wave to have started, or 0 during the opening countdown.');
export const row = whole('Zero-based.');
export const zombie = name("A zombie's ID.");
export const zombieType = name('A zombie type.');
export const family = oneOf(...FAMILY_NAMES);
export const portal = name('`p1`, `p2` and so on, in order of creation.');
export const hole = whole('A zero-based index into the smoke holes.');
export const pipe = whole('A zero-based index into the pipes.');
export const end = oneOf('entry', 'exit');

export const where = { zombie, x: float32(), row };
export const health = { body: float32(), helmet: float32() };
export const transit = {
  underground: float32('The underground deadline.'),
  completion: float32('The completion deadline.'),
};
