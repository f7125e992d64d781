import type { Envelope } from '@cucumber/messages';
import type { CaseResult, Divergence, Results } from '../harness/results/schema.js';
import type { ExplainedRule } from '../harness/rules/explained.js';
import type { Term } from '../harness/rules/glossary.js';
import type { Lang } from '../language/language.js';
import type { OperationSchema } from '../protocol/json-schema.js';
import type { Depicted } from './pictures/depicted.js';

export type Exchange = NonNullable<CaseResult['exchange']>;

/** All that the writers draw on. */
export interface Report {
  results: Results;
  /** The language of the page, and of the rules and the glossary here. The other files are in English. */
  lang: Lang;
  /** The JSON Schema of `results`. */
  schema: object;
  /** Every rule, whether or not this run judged it. */
  rules: readonly ExplainedRule[];
  glossary: readonly Term[];
  /** Every operation, by its name. */
  operations: ReadonlyMap<string, OperationSchema>;
  /** What can be drawn of one side of an exchange, if it is a level or a battle. A divergence marks it. */
  depict: (exchange: Exchange, side: 'expected' | 'actual', divergence?: Divergence) => Depicted | undefined;
  /** The logged battles that findings are in, by the ID of the case. */
  plays?: ReadonlyMap<string, Depicted>;
  /** Levels and battles of the reference engine, which show the rules at work. */
  examples: readonly Depicted[];
  /** Empty unless the features ran. */
  messages: readonly Envelope[];
}

/** Every file that a report may have. */
export const REPORT_FILES = [
  'results.json',
  'results.schema.json',
  'junit.xml',
  'summary.md',
  'badge.json',
  'index.html',
  'cucumber.ndjson',
  'cucumber.html',
] as const;
