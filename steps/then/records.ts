import { schemaOf } from '../../protocol/compiled.js';
import type { OperationName } from '../../protocol/operations.js';
import { RECORDS, type Records } from '../details/records.js';
import { lookUp } from '../support/errors.js';
import type { Scenario } from '../support/scenario.js';
import { step, steps } from '../support/step.js';
import { expectRows, expectRowsAmong, filledRows, type Table } from '../support/tables.js';

function headingsOf({ headings }: Records, op: OperationName): string[] {
  if (Array.isArray(headings)) return headings;
  const { output } = schemaOf(op).properties;
  const record = headings.fieldsOf === null ? output : output.properties![headings.fieldsOf]!.items!;
  return Object.keys(record.properties!);
}

function checkedBy(check: typeof expectRows) {
  return (scenario: Scenario, name: string, table: Table): void => {
    const records = lookUp('table', name, RECORDS);
    const tries = scenario.read(`the ${name}`, records.read);
    const rows = filledRows(table, headingsOf(records, scenario.op));
    scenario.inEachTry(tries, (seen) => check(`the ${name}`, seen, rows));
  };
}

export const recordThens = steps('Then', 'Tables', [
  step('the {records} is:/are:', 'Just these, in order. An empty cell allows anything.', checkedBy(expectRows)),
  step('the {records} include:', 'These, anywhere among them.', checkedBy(expectRowsAmong)),
]);
