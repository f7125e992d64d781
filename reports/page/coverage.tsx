import type { VNode } from 'preact';
import type { Coverage } from '../../harness/results/schema.js';
import { percent } from '../../language/text.js';
import { List, Phrase, Scroller, Table } from './parts.js';
import { useWords } from './words.js';

type CoveredRule = Coverage['rules'][number];

export function RuleCoverage({ coverage }: { coverage: CoveredRule }): VNode {
  const words = useWords().coverage;
  return (
    <>
      <h4>{words.inTheSuite}</h4>
      <ul class="facts">
        <li>{words.cases(coverage.scenarios, coverage.goldenCases)}</li>
        {coverage.misreadings.map(({ name, caught }) => (
          <li>
            <Phrase text={caught ? words.caught : words.notCaught} name={<code>{name}</code>} />
          </li>
        ))}
        {coverage.functions.map(({ name, file, line }) => (
          <li>
            <Phrase text={words.implementedBy} name={<code>{name}</code>} place={`${file}:${line}`} />
          </li>
        ))}
      </ul>
    </>
  );
}

/** This repository's own coverage: of the rules by the suite, and of the engine by the features. */
export function SuiteCoverage({ coverage: { suite, engine, rules } }: { coverage: Coverage }): VNode {
  const words = useWords().coverage;
  const caughtOf = ({ misreadings }: CoveredRule): string =>
    words.share(misreadings.filter(({ caught }) => caught).length, misreadings.length);
  return (
    <section id="coverage">
      <h2>{words.heading}</h2>
      <div class="advice">
        <div class="card">
          <h3>{words.suite}</h3>
          <Shares shares={suite} />
        </div>
        <div class="card">
          <h3>{words.engine}</h3>
          <Shares shares={engine} />
          <p>
            <a href="coverage/lcov-report/index.html">{words.lines}</a> · <a href="coverage/lcov.info">lcov.info</a>
          </p>
        </div>
      </div>
      <details class="card">
        <summary>{words.byRule}</summary>
        <Scroller label={words.byRule}>
          <Table
            heading={words.columns}
            rows={rules.map((rule) => [
              <a href={`#${rule.id}`}>{rule.id}</a>,
              rule.scenarios,
              rule.goldenCases,
              rule.misreadings.length > 0 && caughtOf(rule),
              <List
                items={rule.functions.map(({ name, file, line }) => (
                  <code title={`${file}:${line}`}>{name}</code>
                ))}
              />,
            ])}
          />
        </Scroller>
      </details>
    </section>
  );
}

function Shares({ shares }: { shares: Coverage['engine'] }): VNode {
  const { share } = useWords().coverage;
  return (
    <div class="grades">
      {shares.map(({ what, covered, total }) => (
        <div>
          <p>
            <b>{what}</b>
            <span class="quiet">
              {share(covered, total)} · {percent(covered / total)}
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
