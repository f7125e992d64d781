import { join } from 'node:path';
import { writeWhole } from '../../files/write.js';
import { ResultsSchema, type Results } from '../../harness/results/schema.js';
import { explainedRules, glossaryIn, unexplained } from '../../harness/rules/explained.js';
import type { Rule } from '../../harness/rules/registry.js';
import { OPERATION_NAMES, schemaOf } from '../../protocol/compiled.js';
import { reportFiles } from '../../reports/files.js';
import type { Report } from '../../reports/report.js';
import { depict, wordingOf } from './depict.js';
import { examples } from './examples.js';

type Additions = Partial<Pick<Report, 'messages' | 'plays' | 'lang'>> & { ownRules?: readonly Rule[] };

export async function writeReport(
  folder: string,
  results: Results,
  { messages = [], ownRules = [], plays, lang = 'en' }: Additions = {},
): Promise<void> {
  const wording = wordingOf(lang);
  const files = reportFiles({
    results,
    lang,
    schema: ResultsSchema,
    rules: [...explainedRules(lang), ...ownRules.map(unexplained)],
    glossary: glossaryIn(lang),
    operations: new Map(OPERATION_NAMES.map((op) => [op, schemaOf(op)])),
    depict: (exchange, side, divergence) => depict(exchange, side, divergence, wording),
    plays: plays && new Map([...plays].map(([id, play]) => [id, { ...play, ...wording }])),
    examples: results.command === 'check' ? examples(wording) : [],
    messages,
  });
  for await (const [name, text] of files) writeWhole(join(folder, name), text);
}
