import { CucumberHtmlStream } from '@cucumber/html-formatter';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { jsonPieces } from './json-pieces.js';
import { badgeOf } from './badge.js';
import { junitOf } from './junit.js';
import { reportPage } from './page/report-page.js';
import type { Report, REPORT_FILES } from './report.js';
import { summaryOf } from './summary.js';

type File = [name: (typeof REPORT_FILES)[number], text: string | Iterable<string>];

/** Each file of a report. A text is made only when the one before has been taken, as they can be long. */
export async function* reportFiles(report: Report): AsyncGenerator<File> {
  const { results, schema, messages } = report;
  yield ['results.json', jsonPieces(results)];
  yield ['results.schema.json', jsonPieces(schema)];
  yield ['junit.xml', junitOf(results)];
  yield ['summary.md', summaryOf(results)];
  yield ['badge.json', jsonPieces(badgeOf(results))];
  yield ['index.html', reportPage(report)];
  if (messages.length === 0) return;
  yield ['cucumber.ndjson', messages.map((message) => `${JSON.stringify(message)}\n`).join('')];
  yield ['cucumber.html', await text(Readable.from(messages).pipe(new CucumberHtmlStream()))];
}
