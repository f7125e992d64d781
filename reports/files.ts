import { CucumberHtmlStream } from '@cucumber/html-formatter';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { badgeOf } from './badge.js';
import { junitOf } from './junit.js';
import { reportPage } from './page/report-page.js';
import type { Report, REPORT_FILES } from './report.js';
import { summaryOf } from './summary.js';

type Files = Partial<Record<(typeof REPORT_FILES)[number], string>>;

const jsonLine = (value: unknown): string => `${JSON.stringify(value)}\n`;

/** The text of each file of a report, by its name. */
export async function reportFiles(report: Report): Promise<Files> {
  const { results, schema, messages } = report;
  return {
    'results.json': jsonLine(results),
    'results.schema.json': jsonLine(schema),
    'junit.xml': junitOf(results),
    'summary.md': summaryOf(results),
    'badge.json': jsonLine(badgeOf(results)),
    'index.html': reportPage(report),
    ...(messages.length > 0 && {
      'cucumber.ndjson': messages.map(jsonLine).join(''),
      'cucumber.html': await text(Readable.from(messages).pipe(new CucumberHtmlStream())),
    }),
  };
}
