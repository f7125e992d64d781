import type { Results } from '../../harness/results/schema.js';
import { plural } from '../../language/text.js';
import { advisoriesOf, fixesOf, neverRun } from '../../reports/fixes.js';
import { countOf, countsText } from '../../reports/tally.js';
import { withoutMiddle } from '../../reports/text.js';
import { colour, oneLine } from '../terminal.js';
import { fixesText } from './fixes.js';
import { PAINT, verdictList } from './verdicts.js';
import { waiversText } from './waivers.js';

const MOST_NOTES = 20;
const LAST_NOTES = 6;

export interface View {
  /** Fold nothing away. */
  verbose?: boolean;
}

/** A run for a person: each rule's verdict, then what is wrong, and the conclusion last, where a log ends. */
export function resultsText(
  results: Results,
  own: View & { before?: string[]; verdicts?: string[]; unsupported?: string[] } = {},
): string[] {
  const advice = results.advice ? [colour.bold(colour.yellow(results.advice))] : [];
  const sections = [
    advice,
    own.before ?? [],
    own.verdicts ?? verdictList(results, own.verbose),
    fixesText('Failures', fixesOf(results)),
    neverRun(results) > 0 ? [`The adapter was given up, so ${plural(neverRun(results), 'later case')} never ran.`] : [],
    fixesText(
      `Advisories (these differ only in what is weaker than ${results.require}, and do not fail the run)`,
      advisoriesOf(results),
    ),
    own.unsupported ?? unsupportedText(results),
    waiversText(results),
    shownNotes(results.notes).flatMap(noteText),
    // A long log is read from its end.
    advice,
    conclusionText(results),
  ];
  return sections.filter((lines) => lines.length > 0).flatMap((lines, index) => (index === 0 ? lines : ['', ...lines]));
}

function capped(lines: readonly string[], most: number, noun: string): string[] {
  return lines.length > most
    ? [...lines.slice(0, most), `… and ${plural(lines.length - most, `more ${noun}`)}; --json has them all`]
    : [...lines];
}

/** The last ones say what the run read and was judged on, so a long list loses its middle. */
function shownNotes(notes: readonly string[]): string[] {
  return [...capped(notes.slice(0, -LAST_NOTES), MOST_NOTES - LAST_NOTES, 'note'), ...notes.slice(-LAST_NOTES)];
}

/** A note may end in a traceback, which keeps its lines. */
function noteText(note: string): string[] {
  return withoutMiddle(note, 4000)
    .split('\n')
    .map((line, index) => `${index > 0 ? '    ' : ''}${oneLine(line)}`);
}

function unsupportedText({ cases, implementNext }: Results): string[] {
  const reasons = new Map<string, number>();
  for (const { verdict, message = 'no reason given', operation, inputs = 1 } of cases) {
    if (verdict === 'unsupported' && !implementNext.some((next) => next.operation === operation))
      reasons.set(message, (reasons.get(message) ?? 0) + inputs);
  }
  const lines = [
    ...missingText(implementNext),
    ...capped(
      [...reasons].map(([reason, count]) => `${plural(count, 'case')}: ${reason}`),
      8,
      'reason',
    ),
  ];
  return lines.length > 0 ? [colour.bold('Unsupported'), ...lines.map((line) => `  ${oneLine(line)}`)] : [];
}

function missingText(missing: Results['implementNext']): string[] {
  if (missing.length === 0) return [];
  const [core, probes] = [missing.filter(({ core }) => core), missing.filter(({ core }) => !core)];
  const listed = (own: typeof missing): string =>
    own.map(({ operation, rules }) => `${operation} (${plural(rules, 'rule')})`).join(', ');
  return [
    `Missing: ${plural(missing.length, 'operation')}, ${core.length} of them core. docs/operations.md describes each.`,
    ...(core.length > 0 ? [`Implement next: ${listed(core)}.`] : []),
    ...(probes.length > 0 ? [`Optional probes: ${listed(probes.slice(0, 3))}${probes.length > 3 ? ', …' : '.'}`] : []),
  ];
}

function conclusionText(results: Results): string[] {
  const { subject, require, rules, cases, conclusion, headline } = results;
  const known = cases.filter(({ baselined }) => baselined).length;
  const ruleCounts = Object.keys(PAINT)
    .map((verdict) => `${countOf(rules, verdict)} ${verdict}`)
    .filter((count) => !['0 inconclusive', '0 waived'].includes(count));
  const paint = PAINT[conclusion !== 'conforms' ? 'failed' : countOf(rules, 'advisory') > 0 ? 'advisory' : 'passed'];
  return [
    oneLine(`${`${subject.name} ${subject.version}`.trim()}, at --require ${require}`),
    `Rules: ${ruleCounts.join(', ')}`,
    `${countsText(results)}${known > 0 ? ` (${known} known to the baseline)` : ''}`,
    colour.bold(paint(headline)),
  ];
}
