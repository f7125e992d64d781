import type { Input, OperationName, Output } from '../../protocol/operations.js';
import { battleFindings } from './battle.js';
import { dinosaurFindings, jamFindings, portalFindings, steamFindings } from './designer-outputs.js';
import type { Finding } from './finding.js';
import { inspectGenerated } from './generated.js';

export type { Finding };

const CHECKS: { [Op in OperationName]?: (input: Input<Op>, output: Output<Op>) => Finding[] } = {
  'level.generate': (input, output) => inspectGenerated(input, output).seen.findings,
  'jam.apply': jamFindings,
  'dino.plan': dinosaurFindings,
  'modern.plan': portalFindings,
  'steam.setup': steamFindings,
  'battle.run': battleFindings,
};

/** What a well-shaped output breaks whatever the draws, for a request that the oracle accepts. */
export function forcedFindings(op: OperationName, input: unknown, output: unknown): Finding[] {
  return CHECKS[op]?.(input as never, output as never) ?? [];
}
