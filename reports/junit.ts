import { group } from 'd3-array';
import xmlbuilder from 'xmlbuilder';
import type { CaseResult, Results, RuleResult } from '../harness/results/schema.js';
import { clipped } from '../language/text.js';
import { valuesOf } from './excerpts.js';
import { complaintOf, isNewFailure, subjectName, shownGrade } from './tally.js';
import { oneLine, visible } from './text.js';

const LONGEST_VALUE = 2000;

interface TestCase {
  suite: string;
  attributes: Record<string, string | number | undefined>;
  /** Without one, it passed. */
  outcome?: { tag: 'failure' | 'error' | 'skipped'; message: string; details: string[] };
}

/** A suite for each rule, and a test for each case. */
export function junitOf(results: Results): string {
  const rules = new Map(results.rules.map((rule) => [rule.id, rule]));
  const tests = [...results.cases.map((result) => testOf(result, rules.get(result.rule))), ...testsOfRun(results)];
  const name = oneLine(`pvz2-oracle ${results.command}: ${subjectName(results)}`);
  const root = xmlbuilder.create('testsuites', { encoding: 'UTF-8' }).att({ name, ...totalsOf(tests) });
  for (const [name, own] of group(tests, ({ suite }) => suite)) {
    const suite = root.ele('testsuite', { name: oneLine(name), ...totalsOf(own) });
    for (const { attributes, outcome } of own) {
      const test = suite.ele('testcase', attributes);
      if (outcome) test.ele(outcome.tag, { message: oneLine(outcome.message) }, visible(outcome.details.join('\n')));
    }
  }
  return `${root.end({ pretty: true })}\n`;
}

function totalsOf(tests: readonly TestCase[]): Record<string, number> {
  const count = (tag: string): number => tests.filter(({ outcome }) => outcome?.tag === tag).length;
  return { tests: tests.length, failures: count('failure'), errors: count('error'), skipped: count('skipped') };
}

function testOf(result: CaseResult, rule: RuleResult | undefined): TestCase {
  const { id, title, file, line } = result;
  return {
    suite: rule ? `${rule.chapter}: ${rule.id} ${rule.title}` : result.rule,
    attributes: { classname: oneLine(result.rule), name: oneLine(`${id} ${title}`), file: file && oneLine(file), line },
    outcome: outcomeOf(result, rule),
  };
}

function outcomeOf(result: CaseResult, rule: RuleResult | undefined): TestCase['outcome'] {
  const { verdict, baselined } = result;
  if (verdict === 'passed') return undefined;
  const message = complaintOf(result);
  if (!isNewFailure(result))
    return {
      tag: 'skipped',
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
  return { tag: verdict === 'failed' ? 'failure' : 'error', message, details };
}

/** A run can fail, or go unjudged, with no case to show for it. It must not look green. */
function testsOfRun({ conclusion, headline, notes, cases }: Results): TestCase[] {
  if (conclusion === 'conforms' || cases.some(isNewFailure)) return [];
  const tag = conclusion === 'not-judged' ? 'error' : 'failure';
  const details = notes.map((note) => clipped(note, LONGEST_VALUE));
  return [
    {
      suite: 'The run',
      attributes: { classname: 'run', name: 'conclusion' },
      outcome: { tag, message: headline, details },
    },
  ];
}
