import type { CaseResult, Results } from '../../harness/results/schema.js';
import { colour } from '../terminal.js';
import { resultsText, type View } from './results.js';
import { MOST_UNFOLDED, verdictList } from './verdicts.js';

const COLUMNS = ['passed', 'failed', 'advisory', 'errored', 'unsupported'] as const;

/** A fuzz for a person: how each operation's inputs went, in place of the list of rules. */
export function fuzzText(results: Results, { verbose = false }: View = {}): string[] {
  return resultsText(results, {
    before: inputsTable(
      results.cases.filter(({ inputs }) => inputs),
      verbose,
    ),
    verdicts: verbose ? verdictList(results, true) : [],
  });
}

/** Of many operations, those in which nothing went wrong share a row. */
function inputsTable(cases: readonly CaseResult[], verbose: boolean): string[] {
  const operations = [...new Set(cases.map(({ operation }) => operation!))];
  const inputs = (ops: string[], verdict: CaseResult['verdict']): number =>
    cases.reduce((sum, one) => sum + (ops.includes(one.operation!) && one.verdict === verdict ? one.inputs! : 0), 0);
  const rowOf = (name: string, ops: string[]): string =>
    row(
      `  ${name}`,
      COLUMNS.map((verdict) => inputs(ops, verdict) || '-'),
    );
  const isQuiet = (op: string): boolean =>
    inputs([op], 'failed') + inputs([op], 'advisory') + inputs([op], 'errored') === 0;
  const quiet = verbose ? [] : operations.filter(isQuiet);
  const folded = quiet.length > MOST_UNFOLDED ? quiet : [];
  return [
    colour.bold(row('Inputs', COLUMNS)),
    ...operations.filter((op) => !folded.includes(op)).map((op) => rowOf(op, [op])),
    ...(folded.length > 0
      ? [rowOf(`${folded.length} operations`, folded), colour.dim('--verbose lists every operation.')]
      : []),
  ];
}

function row(name: string, cells: readonly unknown[]): string {
  return `${name.padEnd(20)}${cells.map((cell) => String(cell).padStart(13)).join('')}`;
}
