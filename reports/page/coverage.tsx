import type { VNode } from 'preact';
import type { Coverage } from '../../harness/results/schema.js';
import { percent, plural } from '../text.js';
import { Scroller, Table } from './parts.js';

type CoveredRule = Coverage['rules'][number];

function functionsOf({ functions }: CoveredRule): VNode {
  return (
    <>
      {functions.map(({ name, file, line }, index) => [
        index > 0 && ', ',
        <code title={`${file}:${line}`}>{name}</code>,
      ])}
    </>
  );
}

function caughtOf({ misreadings }: CoveredRule): string {
  return `${misreadings.filter(({ caught }) => caught).length} of ${misreadings.length}`;
}

export function RuleCoverage({ coverage }: { coverage: CoveredRule }): VNode {
  return (
    <>
      <h4>In the suite</h4>
      <ul class="facts">
        <li>
          {plural(coverage.scenarios, 'scenario')} and {plural(coverage.goldenCases, 'golden case')}
        </li>
        {coverage.misreadings.map(({ name, caught }) => (
          <li>
            The misreading <code>{name}</code> is {caught ? 'caught' : <b>not caught</b>}
          </li>
        ))}
        {coverage.functions.map(({ name, file, line }) => (
          <li>
            Implemented by <code>{name}</code>, {file}:{line}
          </li>
        ))}
      </ul>
    </>
  );
}

/** This repository's own coverage: of the rules by the suite, and of the engine by the features. */
export function SuiteCoverage({ coverage: { suite, engine, rules } }: { coverage: Coverage }): VNode {
  return (
    <section id="coverage">
      <h2>Coverage</h2>
      <div class="advice">
        <div class="card">
          <h3>Of the rules, by the suite</h3>
          <Shares shares={suite} />
        </div>
        <div class="card">
          <h3>Of the engine, by the features alone</h3>
          <Shares shares={engine} />
          <p>
            <a href="coverage/lcov-report/index.html">Line by line</a> · <a href="coverage/lcov.info">lcov.info</a>
          </p>
        </div>
      </div>
      <details class="card">
        <summary>Rule by rule</summary>
        <Scroller label="Coverage of each rule">
          <Table
            heading={['Rule', 'Scenarios', 'Golden cases', 'Misreadings caught', 'Implemented by']}
            rows={rules.map((rule) => [
              <a href={`#${rule.id}`}>{rule.id}</a>,
              rule.scenarios,
              rule.goldenCases,
              rule.misreadings.length > 0 && caughtOf(rule),
              functionsOf(rule),
            ])}
          />
        </Scroller>
      </details>
    </section>
  );
}

function Shares({ shares }: { shares: Coverage['engine'] }): VNode {
  return (
    <div class="grades">
      {shares.map(({ what, covered, total }) => (
        <div>
          <p>
            <b>{what}</b>
            <span class="quiet">
              {covered} of {total} · {percent(covered / total)}
            </span>
          </p>
          <div class="stack" aria-hidden="true">
            <i class="passed" style={{ flexGrow: covered }} />
            {covered < total && <i class="unsupported" style={{ flexGrow: total - covered }} />}
          </div>
        </div>
      ))}
    </div>
  );
}
