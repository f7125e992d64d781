import type { CaseResult, Results } from '../../harness/results/schema.js';
import { colour } from '../terminal.js';
import { resultsText, type View } from './results.js';
import { verdictList } from './verdicts.js';

const COLUMNS = ['passed', 'failed', 'advisory', 'errored', 'unsupported'] as const;

/** A fuzz for a person: how each operation's inputs went, in place of the list of rules. */
export function fuzzText(results: Results, { verbose }: View = {}): string[] {
  const operations = [...new Set(results.cases.flatMap(({ operation, inputs }) => (inputs ? operation! : [])))];
  const row = (name: string, cells: readonly unknown[]): string =>
    `${name.padEnd(20)}${cells.map((cell) => String(cell).padStart(13)).join('')}`;
  const inputs = (op: string, verdict: CaseResult['verdict']): number =>
    results.cases.reduce((sum, one) => sum + (one.operation === op && one.verdict === verdict ? one.inputs! : 0), 0);
  const rows = operations.map((op) =>
    row(
      `  ${op}`,
      COLUMNS.map((verdict) => inputs(op, verdict) || '-'),
    ),
  );
  return resultsText(results, {
    before: [colour.bold(row('Inputs', COLUMNS)), ...rows],
    verdicts: verbose ? verdictList(results, true) : [],
  });
}
