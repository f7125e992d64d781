import { group } from 'd3-array';
import type { VNode } from 'preact';
import type { CaseResult } from '../../harness/results/schema.js';
import type { Scenario, Step } from '../../harness/rules/registry.js';
import { clipped } from '../../language/text.js';
import { searchedOf } from '../searched.js';
import { shownGrade } from '../tally.js';
import { Again } from './copyable.js';
import { RuleCoverage } from './coverage.js';
import { Disagreement } from './disagreement.js';
import { RuleDistributions } from './distributions.js';
import type { Entry } from './entries.js';
import { Explanation, Facts } from './explanations.js';
import { Diagnosis, Mark, Prose, Scroller, Table, type Verdict } from './parts.js';
import { useWords } from './words.js';

const MOST_IDS = 20;
const MOST_GROUPS = 8;

const verdictOf = ({ verdict, notRun }: CaseResult): Verdict => (notRun ? 'not-run' : verdict);

export function RuleEntry({ entry }: { entry: Entry }): VNode {
  const words = useWords();
  const { id, title, verdict, statement, file, line, coverage, cases, shown } = entry;
  const grade = shownGrade(entry);
  const verdicts = new Map(cases.map((result) => [result.id, verdictOf(result)]));
  return (
    <details
      class="rule"
      id={id}
      data-verdict={verdict}
      data-grade={grade}
      data-searched={JSON.stringify(searchedOf(entry))}
    >
      <summary>
        <Mark verdict={verdict} /> <span class="id">{id}</span> <span class="title">{title}</span>{' '}
        <span class="grade">{words.grades[grade]}</span>
      </summary>
      <div>
        <p class="statement">
          <Prose text={statement} />
        </p>
        <Explanation rule={entry} />
        <p class="quiet">
          <a href={`#${id}`}>{words.rule.link(id)}</a> · {file}:{line}
        </p>
        <WhatWentWrong entry={entry} />
        <RuleDistributions cases={cases.filter((result) => result.distribution && !shown.includes(result))} />
        <Facts facts={entry.facts} />
        <h4>{words.rule.scenarios}</h4>
        <div class="scenarios">
          {entry.scenarios.map((scenario) => (
            <ScenarioCard scenario={scenario} verdict={verdicts.get(scenario.id) ?? 'not-run'} ruleGrade={grade} />
          ))}
        </div>
        <CaseCounts cases={cases} />
        {coverage && <RuleCoverage coverage={coverage} />}
      </div>
    </details>
  );
}

function WhatWentWrong({ entry: { result, wrong, shown, pictured } }: { entry: Entry }): VNode {
  const { fixes, rule, labelled, comma } = useWords();
  const { diagnosis, followsFrom, again } = result ?? {};
  const unshown = wrong.filter((result) => !shown.includes(result));
  const ids = unshown.slice(0, MOST_IDS).map(({ id }) => clipped(id, 100));
  return (
    <>
      <Diagnosis sentence={diagnosis?.sentence ?? (followsFrom && fixes.followsFrom(followsFrom))} />
      {wrong.length > 0 && <Again command={again} />}
      {shown.map((result) => (
        <Disagreement result={result} pictures={result === pictured?.result ? pictured.pictures : []} />
      ))}
      {unshown.length > 0 && (
        <p class="quiet">
          {labelled(rule.unshown(unshown.length), [...ids, ...(unshown.length > MOST_IDS ? ['…'] : [])].join(comma))}
        </p>
      )}
    </>
  );
}

function ScenarioCard(props: { scenario: Scenario; verdict: Verdict; ruleGrade: string }): VNode {
  const { grades } = useWords();
  const { id, title, note, steps } = props.scenario;
  const grade = shownGrade(props.scenario);
  return (
    <div>
      <h5>
        <Mark verdict={props.verdict} /> <span>{title}</span>
      </h5>
      {note && <p class="quiet">{note}</p>}
      {steps.map((step) => (
        <StepLine step={step} />
      ))}
      <small>
        {id}
        {grade !== props.ruleGrade && ` · ${grades[grade]}`}
      </small>
    </div>
  );
}

function StepLine({ step: { text, table } }: { step: Step }): VNode {
  const label = useWords().rule.table;
  const [keyword, ...words] = text.split(' ');
  return (
    <>
      <p>
        <b>{keyword}</b> {words.join(' ')}
      </p>
      {table && (
        <Scroller label={label}>
          <Table heading={table[0]!} rows={table.slice(1)} />
        </Scroller>
      )}
    </>
  );
}

/** How many cases of each kind came to what, and why some came to nothing. */
function CaseCounts({ cases }: { cases: readonly CaseResult[] }): VNode | null {
  const { rule, verdicts, labelled, more } = useWords();
  if (cases.length === 0) return null;
  const reasonOf = ({ verdict, message }: CaseResult): string =>
    ['passed', 'failed', 'errored', 'advisory'].includes(verdict) ? '' : clipped(message ?? '', 300);
  const groups = group(cases, (result) => `${result.kind} ${verdictOf(result)} ${reasonOf(result)}`);
  return (
    <>
      <h4>{rule.inThisRun}</h4>
      <ul class="facts">
        {[...groups.values()].slice(0, MOST_GROUPS).map((group) => {
          const first = group[0]!;
          const outcome = `${rule.kinds[first.kind](group.length)} ${verdicts[verdictOf(first)]}`;
          return <li>{reasonOf(first) ? labelled(outcome, reasonOf(first)) : outcome}</li>;
        })}
        {groups.size > MOST_GROUPS && <li>{more(groups.size - MOST_GROUPS)}</li>}
      </ul>
    </>
  );
}
