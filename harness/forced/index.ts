import type { Input, Output } from '../../protocol/operations.js';
import type { Finding } from './finding.js';

export type { Finding };

function requestFindings(input: Input<'level.generate'>, output: Output<'level.generate'>): Finding[] {
  const findings: Finding[] = [];
  if (output.world !== input.world)
    findings.push({ rule: 'DATA-01', where: 'the world', expected: input.world, actual: output.world });
  if (output.level !== input.level)
    findings.push({ rule: 'PLAN-01', where: 'the level', expected: `${input.level}`, actual: `${output.level}` });
  return findings;
}

/** What a well-shaped output breaks whatever the draws, for a request that the oracle accepts. */
export function forcedFindings(op: string, input: unknown, output: unknown): Finding[] {
  if (op === 'level.generate')
    return requestFindings(input as Input<'level.generate'>, output as Output<'level.generate'>);
  return [];
}
