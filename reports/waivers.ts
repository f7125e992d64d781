import type { Results } from '../harness/results/schema.js';
import { plural } from '../language/text.js';

export type Waiver = NonNullable<Results['waivers']>[number];

export function whatItExcuses({ excuses }: Waiver): string {
  return excuses > 0
    ? `excuses a difference in ${plural(excuses, 'case')}`
    : 'excuses nothing in this run, so it may not be needed';
}
