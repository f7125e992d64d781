import type { Aspect } from '../../../protocol/aspects.js';

export const aspect: Aspect = 'timing';

/** The button has no operation of its own: `clock.run` shows it. */
export const tables = {};
