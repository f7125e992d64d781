import { group } from 'd3-array';
import xmlbuilder from 'xmlbuilder';
import type { CaseResult, Results, RuleResult } from '../harness/results/schema.js';
import { clipped } from '../language/text.js';
import { valuesOf } from './excerpts.js';
import { complaintOf, isNewFailure, subjectName, shownGrade } from './tally.js';
import { oneLine, visible } from './text.js';

const LONGEST_VALUE = 2000;

type Attributes = Record<string, string | number | undefined>;

interface TestCase {
  suite: string;
  /** Without one, it passed. */
  tag?: 'failure' | 'error' | 'skipped';
  /** Asked for only as it is written, since the texts of many failures would not fit in memory together. */
  texts: () => { attributes: Attributes; message: string; details: string[] };
}

/** A suite for each rule, and a test for each case. */
export function* junitOf(results: Results): Generator<string> {
  const rules = new Map(results.rules.map((rule) => [rule.id, rule]));
  const tests = [...results.cases.map((result) => testOf(result, rules.get(result.rule))), ...testsOfRun(results)];
  yield '<?xml version="1.0" encoding="UTF-8"?>\n';
  yield `${openingTag('testsuites', `pvz2-oracle ${results.command}: ${subjectName(results)}`, tests)}\n`;
  for (const [name, own] of group(tests, ({ suite }) => suite)) {
    yield `  ${openingTag('testsuite', name, own)}\n`;
    for (const test of own) yield elementOf(test);
    yield '  </testsuite>\n';
  }
  yield '</testsuites>\n';
}

function openingTag(element: string, name: string, tests: readonly TestCase[]): string {
  const count = (wanted: string): number => tests.filter(({ tag }) => tag === wanted).length;
  const totals = { tests: tests.length, failures: count('failure'), errors: count('error'), skipped: count('skipped') };
  const empty = xmlbuilder.create(element).att({ name: oneLine(name), ...totals });
  return empty.toString().replace(/\/>$/, '>');
}

function elementOf({ tag, texts }: TestCase): string {
  const { attributes, message, details } = texts();
  const test = xmlbuilder.create('testcase').att(attributes);
  if (tag) test.ele(tag, { message: oneLine(message) }, visible(details.join('\n')));
  return test.toString({ pretty: true, offset: 2 });
}

function tagOf(result: CaseResult): TestCase['tag'] {
  if (result.verdict === 'passed') return undefined;
  if (!isNewFailure(result)) return 'skipped';
  return result.verdict === 'failed' ? 'failure' : 'error';
}

function testOf(result: CaseResult, rule: RuleResult | undefined): TestCase {
  const { id, title, file, line } = result;
  return {
    suite: rule ? `${rule.chapter}: ${rule.id} ${rule.title}` : result.rule,
    tag: tagOf(result),
    texts: () => ({
      attributes: {
        classname: oneLine(result.rule),
        name: oneLine(`${id} ${title}`),
        file: file && oneLine(file),
        line,
      },
      ...outcomeOf(result, rule),
    }),
  };
}

function outcomeOf(result: CaseResult, rule: RuleResult | undefined): { message: string; details: string[] } {
  const { verdict, baselined } = result;
  const message = complaintOf(result);
  if (!isNewFailure(result))
    return {
      message: `${verdict}${baselined ? ', known to the baseline' : ''}: ${message}`,
      details: [],
    };
  const values = valuesOf(result, LONGEST_VALUE);
  const details = Object.entries({
    rule: `${result.rule} (${shownGrade(result)}) ${rule?.title ?? ''}`,
    where: result.divergence?.where,
    request: result.exchange && `${result.exchange.op} ${JSON.stringify(result.exchange.input)}`,
    expected: values?.expected,
    got: values?.actual,
    error: result.message,
    stderr: result.stderr,
    diagnosis: rule?.diagnosis?.sentence,
    again: result.again ?? rule?.again,
  }).flatMap(([label, text]) => (text ? [`${label}: ${clipped(text, LONGEST_VALUE)}`] : []));
  return { message, details };
}

/** A run can fail, or go unjudged, with no case to show for it. It must not look green. */
function testsOfRun({ conclusion, headline, notes, cases }: Results): TestCase[] {
  if (conclusion === 'conforms' || cases.some(isNewFailure)) return [];
  const tag = conclusion === 'not-judged' ? 'error' : 'failure';
  const details = notes.map((note) => clipped(note, LONGEST_VALUE));
  return [
    {
      suite: 'The run',
      tag,
      texts: () => ({ attributes: { classname: 'run', name: 'conclusion' }, message: headline, details }),
    },
  ];
}
