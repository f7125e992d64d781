import type { VNode } from 'preact';
import type { Results } from '../../harness/results/schema.js';
import { clipped } from '../../language/text.js';
import { advisoriesOf, fixesOf, neverRun, type Fix } from '../fixes.js';
import { complaintOf, shownGrade } from '../tally.js';
import { Again } from './copyable.js';
import { Trouble } from './disagreement.js';
import { CodeList, Diagnosis, Mark, Phrase, RuleLinks } from './parts.js';
import { useWords } from './words.js';

const MOST_FIXES = 3;

export function FixFirst({ results }: { results: Results }): VNode | null {
  const words = useWords().fixes;
  const fixes = fixesOf(results);
  if (fixes.length === 0) return null;
  return (
    <section id="fix-first" class="card">
      <h2>{words.heading}</h2>
      <FixList fixes={fixes} />
      {neverRun(results) > 0 && <p class="then">{words.neverRun(neverRun(results))}</p>}
    </section>
  );
}

export function Advisories({ results }: { results: Results }): VNode | null {
  const { fixes: words, grades } = useWords();
  const fixes = advisoriesOf(results);
  if (fixes.length === 0) return null;
  return (
    <section id="advisories" class="card">
      <h2>{words.advisories}</h2>
      <p class="quiet">{words.whatAdvisoriesAre(grades[results.require])}</p>
      <FixList fixes={fixes} />
    </section>
  );
}

function FixList({ fixes }: { fixes: readonly Fix[] }): VNode {
  const words = useWords().fixes;
  const later = new Set(fixes.slice(MOST_FIXES).map(({ rule }) => rule.id));
  return (
    <>
      <ol class="fixes">
        {fixes.slice(0, MOST_FIXES).map((fix) => (
          <li>
            {fix.unanswered ? <Unanswered fix={fix} operations={fix.unanswered} /> : <Mistake fix={fix} />}
            <Again command={fix.again} />
          </li>
        ))}
      </ol>
      {later.size > 0 && (
        <p class="then">
          <Phrase text={words.then} rules={<RuleLinks ids={[...later]} />} />
        </p>
      )}
    </>
  );
}

function Mistake({ fix: { rule, cases, followers, diagnosis } }: { fix: Fix }): VNode {
  const { fixes: words, grades } = useWords();
  return (
    <>
      <h3>
        <Mark verdict={rule.verdict} />
        <a href={`#${rule.id}`}>
          <span class="id">{rule.id}</span> {rule.title}
        </a>
        <span class="grade">{grades[shownGrade(rule)]}</span>
      </h3>
      <Diagnosis sentence={diagnosis?.sentence} />
      <p class="quiet">
        {clipped(cases[0]!.title, 200)}: <samp>{complaintOf(cases[0]!, 100, words.values)}</samp>
      </p>
      {followers.length > 0 && (
        <p>
          <Phrase text={words.explains} rules={<RuleLinks ids={followers.map(({ id }) => id)} />} />
        </p>
      )}
    </>
  );
}

function Unanswered({ fix: { rule, cases, followers }, operations }: { fix: Fix; operations: string[] }): VNode {
  const words = useWords().fixes;
  const ids = [rule, ...followers].map(({ id }) => id);
  return (
    <>
      <h3>
        <Mark verdict="errored" />
        <span>
          <Phrase text={words.error} operations={<CodeList names={operations} />} />
        </span>
      </h3>
      <Trouble result={cases[0]!} />
      <p>
        <Phrase text={words.errorReach} rules={<RuleLinks ids={ids} />} />
      </p>
    </>
  );
}
