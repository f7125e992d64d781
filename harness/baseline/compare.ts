import { OWN_PREFIX } from '../../language/grades.js';
import { parentOf } from '../results/case-ids.js';
import type { CaseResult } from '../results/schema.js';
import firstRelease from './first-release.json' with { type: 'json' };
import { declarationsOf, entryOf, needsWhatIsMissing, type Observed } from './observed.js';
import { ANY_ANSWER, type Baseline, type Entry } from './text.js';

export interface Comparison {
  cases: CaseResult[];
  complaints: string[];
  notes: string[];
}

/** Marks the cases that the baseline expects, and complains of every other way in which it and the run differ. */
export function compareWithBaseline(baseline: Baseline, run: Observed): Comparison {
  const { path, version, lines } = baseline;
  const byId = new Map(run.cases.map((result) => [result.id, result]));
  const known = new Set<string>();
  const complaints = declarationChanges(baseline, run);
  let unguarded = 0;

  lines.forEach(({ entry }, index) => {
    const result = entry && byId.get(entry.id);
    if (!entry || (!result && run.wasLeftOut?.(entry.id))) return;
    const now = result && entryOf(result, run);
    // A run that was cut short has only a part of some answers.
    const listed = run.interrupted ? { ...entry, fingerprint: ANY_ANSWER } : entry;
    const change = result ? changeIn(listed, result, now) : 'matches no case';
    if (change) return complaints.push(`${path}:${index + 1}: ${entry.id} ${change}`);
    known.add(entry.id);
    if (isAskedAnew(listed, now!)) unguarded++;
  });

  const ids = new Set(lines.map(({ entry }) => entry?.id));
  const ofVersion1 = new Set(firstRelease);
  const needsNoEntry = (result: CaseResult): boolean =>
    version === 1 ? !run.isOwnSuite && !ofVersion1.has(result.id) : needsWhatIsMissing(result);
  for (const result of run.cases.filter(({ id, verdict }) => verdict === 'unsupported' && !ids.has(id))) {
    if (needsNoEntry(result)) known.add(result.id);
    else complaints.push(`${result.id} has turned unsupported (${result.message}), and ${path} does not list it`);
  }

  const repeats = version === 1 && !run.isOwnSuite ? laterRepeats(run.cases, known, ofVersion1) : [];
  for (const { id } of repeats) known.add(id);

  const later = `Cases that are newer than ${path} fail on rules that it already lists as broken, and were allowed. Run with --update-baseline to list them.`;
  const asked = `The requests have changed for ${unguarded} of the failures in ${path}, so their answers were not compared. Run with --update-baseline to guard them again.`;
  return {
    cases: run.cases.map((result) => (known.has(result.id) ? { ...result, baselined: true } : result)),
    complaints,
    notes: [...(unguarded > 0 ? [asked] : []), ...(repeats.length > 0 ? [later] : [])],
  };
}

/** The failures, in bundled cases that version 1 could not list, that only show a known broken rule again. */
function laterRepeats(
  cases: readonly CaseResult[],
  known: ReadonlySet<string>,
  older: ReadonlySet<string>,
): CaseResult[] {
  const failed = cases.filter(({ verdict }) => verdict === 'failed');
  const broken = new Set(failed.filter(({ id }) => known.has(id)).map(({ rule }) => rule));
  const later = failed.filter(({ id }) => !known.has(id) && !older.has(parentOf(id)) && !id.startsWith(OWN_PREFIX));
  // A scenario whose answer breaks such a rule may fail its own steps for that alone.
  const spoilt = new Set(later.filter(({ rule }) => broken.has(rule)).map(({ id }) => parentOf(id)));
  return later.filter(({ id, rule }) => broken.has(rule) || spoilt.has(id));
}

function changeIn(entry: Entry, { verdict }: CaseResult, now: Entry | undefined): string | undefined {
  if (verdict === 'passed') return 'now passes';
  if (!now || verdict !== (entry.verdict ?? verdict))
    return `is listed${entry.verdict ? ` as ${entry.verdict}` : ''}, and is now ${verdict}`;
  if (!isGuarded(entry) || isAskedAnew(entry, now) || entry.fingerprint === now.fingerprint) return undefined;
  return entry.got && entry.got !== now.got
    ? `fails with another answer: it got ${entry.got}, and now gets ${now.got}`
    : `fails with another answer, which still has ${now.got}`;
}

function isGuarded({ fingerprint = ANY_ANSWER }: Entry): boolean {
  return fingerprint !== ANY_ANSWER;
}

/** A later release, or other settings, may ask a case otherwise. Its answer is then no news about the subject. */
function isAskedAnew(entry: Entry, now: Entry): boolean {
  const requestsOf = ({ fingerprint = '' }: Entry): string | undefined => fingerprint.split('-')[0];
  return isGuarded(entry) && requestsOf(entry) !== requestsOf(now);
}

/** What a later release lets an adapter declare is in neither of the baseline's lists, and may be missing. */
function declarationChanges({ path, lines }: Baseline, { subject }: Observed): string[] {
  const now = declarationsOf(subject);
  return lines.flatMap(({ missing, offers = [] }, index) =>
    [
      ...(missing && now.offers.includes(missing) ? [`${missing} is no longer missing`] : []),
      ...offers.filter((name) => now.missing.includes(name)).map((name) => `the adapter no longer offers ${name}`),
    ].map((change) => `${path}:${index + 1}: ${change}`),
  );
}
