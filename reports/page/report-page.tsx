import { group } from 'd3-array';
import { Picture, titleOf } from '../pictures/picture.js';
import type { Report } from '../report.js';
import { subjectName } from '../tally.js';
import { SuiteCoverage } from './coverage.js';
import { htmlDocument } from './document.js';
import { entriesOf } from './entries.js';
import { Overview } from './overview.js';
import { Prose } from './parts.js';
import { Filters, GradeKey, RuleMap } from './rule-map.js';
import { RuleEntry } from './rule.js';

export function reportPage(report: Report): string {
  const { results, examples, depict } = report;
  const entries = entriesOf(report);
  return htmlDocument(
    `${results.headline} ${subjectName(results)}`,
    <>
      <header>
        <p>
          <b>pvz2-oracle</b> {results.command}
        </p>
        <nav aria-label="Sections">
          <a href="#rules">Map</a>
          <a href="#specification">Rules</a>
          {examples.length > 0 && <a href="#examples">Examples</a>}
          {results.coverage && <a href="#coverage">Coverage</a>}
        </nav>
      </header>
      <main>
        <Overview results={results} />
        <section id="rules" aria-label="The rules">
          <Filters entries={entries} />
          <RuleMap entries={entries} />
          <GradeKey />
          <div id="specification">
            {[...group(entries, ({ chapter }) => chapter)].map(([chapter, own]) => (
              <section>
                <h2>{chapter}</h2>
                {report.introductions
                  .get(chapter)
                  ?.split('\n\n')
                  .map((text) => (
                    <p class="introduction">
                      <Prose text={text} />
                    </p>
                  ))}
                {own.map((entry) => (
                  <RuleEntry entry={entry} depict={depict} />
                ))}
              </section>
            ))}
          </div>
        </section>
        {examples.length > 0 && (
          <section id="examples">
            <h2>The rules at work</h2>
            <p class="quiet">These come from the reference engine, not from what was judged.</p>
            {examples.map((depicted) => (
              <div class="card">
                <h3>{titleOf(depicted)}</h3>
                <Picture depicted={depicted} />
              </div>
            ))}
          </section>
        )}
        {results.coverage && <SuiteCoverage coverage={results.coverage} />}
      </main>
      <footer class="quiet">
        pvz2-oracle {results.oracle}. The reference engine is a reconstruction from a published analysis, not the game.
      </footer>
    </>,
  );
}
