import { group } from 'd3-array';
import type { VNode } from 'preact';
import type { CaseResult } from '../../harness/results/schema.js';
import type { Scenario, Step } from '../../harness/rules/registry.js';
import { DistributionPicture } from '../pictures/distribution.js';
import type { Report } from '../report.js';
import { clipped, plural } from '../text.js';
import { RuleCoverage } from './coverage.js';
import { Disagreement } from './disagreement.js';
import type { Entry } from './entries.js';
import { Diagnosis } from './overview.js';
import { Again, Mark, Prose, Scroller, Table, type Verdict } from './parts.js';

const MOST_IDS = 20;
const MOST_GROUPS = 8;
const MOST_DISTRIBUTIONS = 6;
const KINDS = {
  scenario: 'scenario',
  golden: 'golden case',
  forced: 'forced check',
  fuzz: 'fuzz case',
  audit: 'audit check',
};

export function RuleEntry({ entry, depict }: { entry: Entry; depict: Report['depict'] }): VNode {
  const { id, title, grade, verdict, statement, file, line, result, coverage, cases, wrong, shown } = entry;
  const verdicts = new Map(cases.map((result) => [result.id, result.verdict]));
  const unshown = wrong.filter((result) => !shown.includes(result));
  return (
    <details class="rule" id={id} data-verdict={verdict} data-grade={grade}>
      <summary>
        <Mark verdict={verdict} /> <span class="id">{id}</span> <span class="title">{title}</span>{' '}
        <span class="grade">{grade}</span>
      </summary>
      <div>
        <p class="statement">
          <Prose text={statement} />
        </p>
        <p class="quiet">
          <a href={`#${id}`}>Link to {id}</a> · {file}:{line}
        </p>
        {result && <Diagnosis rule={result} />}
        {wrong.length > 0 && <Again command={result?.again} />}
        {shown.map((result) => (
          <Disagreement result={result} depict={result === entry.pictured ? depict : undefined} />
        ))}
        {unshown.length > 0 && (
          <p class="quiet">
            And {plural(unshown.length, 'more case')}, in results.json:{' '}
            {unshown
              .slice(0, MOST_IDS)
              .map((result) => clipped(result.id, 100))
              .join(', ')}
            {unshown.length > MOST_IDS && ', …'}
          </p>
        )}
        <Distributions cases={cases.filter((result) => result.distribution && !shown.includes(result))} />
        <h4>Scenarios</h4>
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

function ScenarioCard(props: { scenario: Scenario; verdict: Verdict; ruleGrade: string }): VNode {
  const { id, title, grade, steps } = props.scenario;
  return (
    <div>
      <h5>
        <Mark verdict={props.verdict} /> <span>{title}</span>
      </h5>
      {steps.map(stepOf)}
      <small>
        {id}
        {grade !== props.ruleGrade && ` · ${grade}`}
      </small>
    </div>
  );
}

function stepOf({ text, table }: Step): VNode {
  const [keyword, ...words] = text.split(' ');
  return (
    <>
      <p>
        <b>{keyword}</b> {words.join(' ')}
      </p>
      {table && (
        <Scroller label="Table">
          <Table heading={table[0]!} rows={table.slice(1)} />
        </Scroller>
      )}
    </>
  );
}

function Distributions({ cases }: { cases: readonly CaseResult[] }): VNode {
  const leastLikelyFirst = cases.toSorted((a, b) => (a.distribution!.pValue ?? 1) - (b.distribution!.pValue ?? 1));
  return (
    <>
      {leastLikelyFirst.slice(0, MOST_DISTRIBUTIONS).map(({ title, verdict, distribution }) => (
        <article class={`case ${verdict}`}>
          <h4>
            <Mark verdict={verdict} /> {clipped(title, 300)}
          </h4>
          <DistributionPicture distribution={distribution!} />
        </article>
      ))}
    </>
  );
}

/** How many cases of each kind came to what, and why some were not run. */
function CaseCounts({ cases }: { cases: readonly CaseResult[] }): VNode | null {
  if (cases.length === 0) return null;
  const groups = group(
    cases,
    ({ kind, verdict, message }) =>
      `${kind} ${verdict} ${['unsupported', 'inconclusive'].includes(verdict) && message}`,
  );
  return (
    <>
      <h4>In this run</h4>
      <ul class="facts">
        {[...groups.values()].slice(0, MOST_GROUPS).map((group) => {
          const { kind, verdict, message } = group[0]!;
          return (
            <li>
              {plural(group.length, KINDS[kind])} {verdict}
              {['unsupported', 'inconclusive'].includes(verdict) && message && `: ${clipped(message, 300)}`}
            </li>
          );
        })}
        {groups.size > MOST_GROUPS && <li>… and more, in results.json</li>}
      </ul>
    </>
  );
}
