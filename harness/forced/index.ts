import type { Input, Output } from '../../protocol/operations.js';
import { battleFindings } from './battle.js';
import type { Finding } from './finding.js';
import { inspectGenerated } from './generated.js';

export type { Finding };

/** What a well-shaped output breaks whatever the draws, for a request that the oracle accepts. */
export function forcedFindings(op: string, input: unknown, output: unknown): Finding[] {
  if (op === 'level.generate')
    return inspectGenerated(input as Input<'level.generate'>, output as Output<'level.generate'>).seen.findings;
  if (op === 'battle.run') return battleFindings(input as Input<'battle.run'>, output as Output<'battle.run'>);
  return [];
}
