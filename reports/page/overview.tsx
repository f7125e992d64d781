import { sum } from 'd3-array';
import type { VNode } from 'preact';
import type { Results, RuleResult } from '../../harness/results/schema.js';
import {
  complaintOf,
  countOf,
  countsOf,
  fixesOf,
  RULE_VERDICTS,
  rulesByGrade,
  subjectName,
  type Fix,
} from '../tally.js';
import { clipped, plural } from '../text.js';
import { Again, GLYPHS, Mark, Prose, RuleLinks, type Verdict } from './parts.js';

const MOST_FIXES = 3;
const MOST_OPERATIONS = 6;
const MOST_NOTES = 30;

/** The first screen: whether it conforms, and what to do first. */
export function Overview({ results }: { results: Results }): VNode {
  const { conclusion, headline, rules, cases, require } = results;
  const [finding, ...rest] = headline.split(': ');
  const known = cases.filter(({ baselined }) => baselined).length;
  const { noun, counts: all } = countsOf(results);
  const counts = all.flatMap(([verdict, count]) => (count > 0 ? [`${count} ${verdict}`] : []));
  const verdicts: Record<Results['conclusion'], Verdict> = {
    conforms: countOf(rules, 'failed') > 0 ? 'advisory' : 'passed',
    'does-not-conform': 'failed',
    'not-judged': 'unsupported',
  };
  return (
    <>
      <section class={`hero ${verdicts[conclusion]}`}>
        <div>
          <p class="subject">
            <bdi>{subjectName(results)}</bdi>
          </p>
          <h1>
            <span class="mark" aria-hidden="true">
              {GLYPHS[verdicts[conclusion]]}
            </span>
            {finding}
          </h1>
          <p class="lead">{rest.join(': ')}</p>
          <p class="quiet">
            {plural(
              sum(all, ([, count]) => count),
              noun,
            )}
            {counts.length > 0 && `: ${counts.join(', ')}`}
            {known > 0 && ` (${known} known to the baseline)`}.<br />
            Judged at <code>--require {require}</code>.
          </p>
        </div>
        <div class="grades">
          {rulesByGrade(results).map(([grade, rules]) => (
            <GradeBar grade={grade} rules={rules} />
          ))}
        </div>
      </section>
      <div class="advice">
        <FixFirst fixes={fixesOf(results)} />
        <Notes results={results} />
        <ImplementNext operations={results.implementNext} />
      </div>
    </>
  );
}

function GradeBar({ grade, rules }: { grade: string; rules: readonly RuleResult[] }): VNode {
  const shares = RULE_VERDICTS.map((verdict) => ({ verdict, count: countOf(rules, verdict) })).filter(
    ({ count }) => count > 0,
  );
  return (
    <div>
      <p>
        <b>{grade}</b>
        <span class="quiet">{shares.map(({ verdict, count }) => `${count} ${verdict}`).join(' · ')}</span>
      </p>
      <div class="stack" aria-hidden="true">
        {shares.map(({ verdict, count }) => (
          <i class={verdict} style={{ flexGrow: count }} />
        ))}
      </div>
    </div>
  );
}

function FixFirst({ fixes }: { fixes: readonly Fix[] }): VNode | null {
  if (fixes.length === 0) return null;
  return (
    <section id="fix-first" class="card">
      <h2>Fix first</h2>
      <ol>
        {fixes.slice(0, MOST_FIXES).map(({ rule, cases, followers }) => (
          <li>
            <h3>
              <Mark verdict="failed" />
              <a href={`#${rule.id}`}>
                <span class="id">{rule.id}</span> {rule.title}
              </a>
              <span class="grade">{rule.grade}</span>
            </h3>
            <p class="quiet">
              {clipped(cases[0]!.title, 200)}: <samp>{clipped(complaintOf(cases[0]!), 300)}</samp>
            </p>
            <Diagnosis rule={rule} />
            {followers.length > 0 && (
              <p>
                The same mistake explains <RuleLinks rules={followers} />.
              </p>
            )}
            <Again command={rule.again ?? cases[0]!.again} />
          </li>
        ))}
      </ol>
      {fixes.length > MOST_FIXES && (
        <p class="then">
          Then <RuleLinks rules={fixes.slice(MOST_FIXES).map(({ rule }) => rule)} />.
        </p>
      )}
    </section>
  );
}

export function Diagnosis({ rule: { diagnosis, followsFrom } }: { rule: RuleResult }): VNode | null {
  const sentence = diagnosis?.sentence ?? (followsFrom && `The mistake in ${followsFrom} explains this too.`);
  return sentence ? (
    <p class="diagnosis">
      <Prose text={sentence} />
    </p>
  ) : null;
}

function Notes({ results: { notes } }: { results: Results }): VNode | null {
  if (notes.length === 0) return null;
  return (
    <section id="notes" class="card">
      <h2>Notes</h2>
      <ul>
        {notes.slice(0, MOST_NOTES).map((note) => (
          <li>{clipped(note, 1000)}</li>
        ))}
        {notes.length > MOST_NOTES && <li>… and {notes.length - MOST_NOTES} more, in results.json</li>}
      </ul>
    </section>
  );
}

function ImplementNext({ operations }: { operations: Results['implementNext'] }): VNode | null {
  if (operations.length === 0) return null;
  return (
    <section id="implement-next" class="card">
      <h2>Implement next</h2>
      <p class="quiet">{plural(operations.length, 'operation')} missing. These would let the most rules be judged.</p>
      <ol>
        {operations.slice(0, MOST_OPERATIONS).map(({ operation, rules }) => (
          <li>
            <code>{operation}</code> <span class="quiet">{plural(rules, 'rule')}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}
