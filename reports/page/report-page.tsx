import { group } from 'd3-array';
import type { VNode } from 'preact';
import { Picture, titleOf } from '../pictures/picture.js';
import type { Report } from '../report.js';
import { subjectName, withTitlesOf } from '../tally.js';
import { PAGE_WORDS } from './chinese.js';
import { SuiteCoverage } from './coverage.js';
import { htmlDocument } from './document.js';
import { entriesOf } from './entries.js';
import { Glossary } from './explanations.js';
import { MissingOperations } from './operations.js';
import { Overview } from './overview.js';
import { Prose } from './parts.js';
import { Filters, GradeKey, RuleMap } from './rule-map.js';
import { RuleEntry } from './rule.js';
import { useWords, Wording } from './words.js';

export function reportPage(report: Report): string {
  const { lang, examples } = report;
  const [words, results] = [PAGE_WORDS[lang], withTitlesOf(report.rules, report.results)];
  return htmlDocument(
    `${words.labelled(words.hero.finding(results), words.hero.lead(results))} ${subjectName(results)}`,
    <Wording.Provider value={words}>
      <header>
        <p>
          <b>pvz2-oracle</b> {results.command}
        </p>
        <nav aria-label={words.sections.name}>
          <a href="#map">{words.sections.map}</a>
          <a href="#specification">{words.sections.rules}</a>
          {results.implementNext.length > 0 && <a href="#operations">{words.operations.heading}</a>}
          {examples.length > 0 && <a href="#examples">{words.examples.link}</a>}
          {results.coverage && <a href="#coverage">{words.coverage.heading}</a>}
          <a href="#glossary">{words.about.glossary}</a>
        </nav>
      </header>
      <main>
        <Overview results={results} />
        <Rules report={report} />
        <MissingOperations report={report} />
        {examples.length > 0 && <Examples examples={examples} />}
        {results.coverage && <SuiteCoverage coverage={results.coverage} />}
        <Glossary terms={report.glossary} />
      </main>
      <footer class="quiet">{words.footer(results.oracle)}</footer>
    </Wording.Provider>,
    lang,
  );
}

function Rules({ report }: { report: Report }): VNode {
  const entries = entriesOf(report);
  return (
    <section id="rules" aria-label={useWords().sections.all}>
      <Filters entries={entries} />
      <div>
        <RuleMap entries={entries} />
        <GradeKey entries={entries} />
      </div>
      <p id="nothing" role="status" />
      <div id="specification">
        <div id="found" />
        {[...group(entries, ({ chapter }) => chapter)].map(([chapter, own]) => (
          <section>
            <h2>{chapter}</h2>
            {own[0]!.introduction
              .split('\n\n')
              .filter(Boolean)
              .map((text) => (
                <p class="introduction">
                  <Prose text={text} />
                </p>
              ))}
            {own.map((entry) => (
              <RuleEntry entry={entry} />
            ))}
          </section>
        ))}
      </div>
    </section>
  );
}

function Examples({ examples }: Pick<Report, 'examples'>): VNode {
  const words = useWords().examples;
  return (
    <section id="examples">
      <h2>{words.heading}</h2>
      <p class="quiet">{words.origin}</p>
      {examples.map((depicted) => (
        <div class="card">
          <h3>{titleOf(depicted)}</h3>
          <Picture depicted={depicted} />
        </div>
      ))}
    </section>
  );
}
