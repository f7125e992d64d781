import { sum } from 'd3-array';
import type { VNode } from 'preact';
import type { Results, RuleResult } from '../../harness/results/schema.js';
import { countOf, countsOf, RULE_VERDICTS, rulesByGrade, subjectName, type ShownGrade } from '../tally.js';
import { withoutMiddle } from '../text.js';
import { DistributionOverview } from './distributions.js';
import { Advisories, FixFirst } from './fix-list.js';
import { ImplementNext } from './operations.js';
import { GLYPHS, Phrase, type Verdict } from './parts.js';
import { Advice, Waivers } from './waivers.js';
import { useWords } from './words.js';

const MOST_NOTES = 30;

/** The first screen: whether it conforms, and what to do first. */
export function Overview({ results }: { results: Results }): VNode {
  return (
    <>
      <Hero results={results} />
      <div class="advice">
        <div class="findings">
          <Advice advice={results.advice} />
          <FixFirst results={results} />
          <Advisories results={results} />
          <DistributionOverview results={results} />
        </div>
        <div>
          <Waivers waivers={results.waivers} />
          <Notes notes={results.notes} />
          <ImplementNext missing={results.implementNext} />
        </div>
      </div>
    </>
  );
}

/** Green is for a run in which nothing differed. */
function toneOf({ conclusion, rules }: Results): Verdict {
  if (conclusion !== 'conforms') return conclusion === 'not-judged' ? 'unsupported' : 'failed';
  return countOf(rules, 'failed') + countOf(rules, 'advisory') > 0 ? 'advisory' : 'passed';
}

function Hero({ results }: { results: Results }): VNode {
  const words = useWords().hero;
  const advisories = results.conclusion === 'conforms' ? countOf(results.rules, 'advisory') : 0;
  return (
    <section class={`hero ${toneOf(results)}`}>
      <div>
        <p class="subject">
          <bdi>{subjectName(results)}</bdi>
        </p>
        <h1>
          <span class="mark" aria-hidden="true">
            {GLYPHS[toneOf(results)]}
          </span>
          <span>
            {words.finding(results)} {advisories > 0 && <span class="aside">{words.advisories(advisories)}</span>}
          </span>
        </h1>
        <p class="lead">{words.lead(results)}</p>
        <p class="quiet">
          <CaseTotals results={results} />
          <br />
          <Phrase text={words.judgedAt} flag={<code>--require {results.require}</code>} />
        </p>
      </div>
      <div class="grades">
        {rulesByGrade(results).map(([grade, rules]) => (
          <GradeBar grade={grade} rules={rules} />
        ))}
      </div>
    </section>
  );
}

function CaseTotals({ results }: { results: Results }): VNode {
  const { hero, counted, verdicts, comma, labelled } = useWords();
  const known = results.cases.filter(({ baselined }) => baselined).length;
  const { noun, counts } = countsOf(results);
  const total = hero[noun](sum(counts, ([, count]) => count));
  const parts = counts.flatMap(([verdict, count]) => (count > 0 ? [counted(count, verdicts[verdict])] : []));
  return <>{[parts.length > 0 ? labelled(total, parts.join(comma)) : total, known > 0 && hero.baselined(known)]}</>;
}

function GradeBar({ grade, rules }: { grade: ShownGrade; rules: readonly RuleResult[] }): VNode {
  const { grades, verdicts, counted } = useWords();
  const shares = RULE_VERDICTS.map((verdict) => ({ verdict, count: countOf(rules, verdict) })).filter(
    ({ count }) => count > 0,
  );
  return (
    <div>
      <p>
        <b>{grades[grade]}</b>
        <span class="quiet">{shares.map(({ verdict, count }) => counted(count, verdicts[verdict])).join(' · ')}</span>
      </p>
      <div class="stack" aria-hidden="true">
        {shares.map(({ verdict, count }) => (
          <i class={verdict} style={{ flexGrow: count }} />
        ))}
      </div>
    </div>
  );
}

function Notes({ notes }: { notes: readonly string[] }): VNode | null {
  const { fixes, more } = useWords();
  if (notes.length === 0) return null;
  return (
    <section id="notes" class="card">
      <h2>{fixes.notes}</h2>
      <ul>
        {notes.slice(0, MOST_NOTES).map((note) => (
          <li>{withoutMiddle(note, 1500)}</li>
        ))}
        {notes.length > MOST_NOTES && <li>{more(notes.length - MOST_NOTES)}</li>}
      </ul>
    </section>
  );
}
