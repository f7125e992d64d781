import type { Envelope } from '@cucumber/messages';
import { join } from 'node:path';
import { ResultsSchema, type Results } from '../harness/results/schema.js';
import { explainedRules, glossaryIn, unexplained } from '../harness/rules/explained.js';
import type { Rule } from '../harness/rules/registry.js';
import { writeWhole } from '../files/write.js';
import { OPERATION_NAMES, schemaOf } from '../protocol/compiled.js';
import { reportFiles } from '../reports/files.js';
import type { Report } from '../reports/report.js';
import { examples } from './example-pictures.js';
import { depict } from './depict.js';

export async function writeReport(
  folder: string,
  results: Results,
  messages: readonly Envelope[] = [],
  ownRules: readonly Rule[] = [],
  plays?: Report['plays'],
): Promise<void> {
  const files = reportFiles({
    results,
    schema: ResultsSchema,
    rules: [...explainedRules('en'), ...ownRules.map(unexplained)],
    glossary: glossaryIn('en'),
    operations: new Map(OPERATION_NAMES.map((op) => [op, schemaOf(op)])),
    depict,
    plays,
    examples: results.command === 'check' ? examples() : [],
    messages,
  });
  for await (const [name, text] of files) writeWhole(join(folder, name), text);
}
