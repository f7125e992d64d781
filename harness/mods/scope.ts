import { OTHER_WORLD } from '../../protocol/worlds.js';
import type { CaseResult } from '../results/schema.js';

export const NO_SUCH_REQUEST = 'the oracle refuses its request on these settings';

/** It asks for what this game does not have, so it is left out as a filter would leave it out. */
export function isOutOfScope({ verdict, message }: CaseResult): boolean {
  return verdict === 'unsupported' && (message === OTHER_WORLD || message === NO_SUCH_REQUEST);
}
