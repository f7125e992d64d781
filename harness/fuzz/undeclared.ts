import { group } from 'd3-array';
import { NEEDS } from '../../protocol/ask.js';
import { weakest } from '../../language/grades.js';
import { bundledCases } from '../golden/bundled.js';
import type { CaseResult } from '../results/schema.js';

/** The operations that the subject lacks count against its coverage, each for the rules that its golden cases show. */
export function undeclaredCases(declared: readonly string[]): CaseResult[] {
  const missing = bundledCases().filter(({ op }) => !declared.includes(op));
  return [...group(missing, ({ op }) => op)].map(([op, traces]) => ({
    id: `fuzz.${op}.unsupported`,
    kind: 'fuzz',
    title: `Generated inputs of ${op}`,
    operation: op,
    inputs: 0,
    verdict: 'unsupported',
    message: `${NEEDS.operation} ${op}`,
    rule: traces[0]!.rules[0]!,
    rules: [...new Set(traces.flatMap(({ rules }) => rules))],
    grade: weakest(traces.map(({ grade }) => grade)),
  }));
}
