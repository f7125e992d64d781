// What lets a rule be read alone: its source, its symbols and words, and the glossary that they come from.
import type { VNode } from 'preact';
import type { ExplainedRule } from '../../harness/rules/explained.js';
import type { Term } from '../../harness/rules/glossary.js';
import { List, Phrase, Prose } from './parts.js';
import { useWords } from './words.js';

const anchorOf = ({ key }: Term): string => `term-${key.replace(/[^\p{L}\p{N}]+/gu, '-')}`;

function Meanings({ terms, anchored = false }: { terms: readonly Term[]; anchored?: boolean }): VNode {
  return (
    <dl class="terms">
      {terms.map((term) => (
        <>
          <dt id={anchored && term.kind !== 'symbol' ? anchorOf(term) : undefined}>
            <Prose text={term.term} />
          </dt>
          <dd>
            <Prose text={term.meaning} />
          </dd>
        </>
      ))}
    </dl>
  );
}

/** Symbols are explained on the spot. Words recur from rule to rule, so they link to the glossary. */
export function Explanation({ rule: { grade, source, terms } }: { rule: ExplainedRule }): VNode {
  const { about, labelled } = useWords();
  const symbols = terms.filter(({ kind }) => kind === 'symbol');
  const links = terms.flatMap((term) => (term.kind === 'symbol' ? [] : <a href={`#${anchorOf(term)}`}>{term.term}</a>));
  return (
    <>
      {symbols.length > 0 && <Meanings terms={symbols} />}
      {links.length > 0 && (
        <p class="quiet">
          <Phrase text={labelled(about.glossary, '{links}')} links={<List items={links} />} />
        </p>
      )}
      {source && <p class="quiet source">{labelled(grade === 'documented' ? about.source : about.restsOn, source)}</p>}
    </>
  );
}

export function Facts({ facts }: Pick<ExplainedRule, 'facts'>): VNode | null {
  const { about } = useWords();
  if (facts.length === 0) return null;
  return (
    <>
      <h4>{about.facts}</h4>
      <ul class="facts">
        {facts.map((fact) => (
          <li>{fact}</li>
        ))}
      </ul>
    </>
  );
}

export function Glossary({ terms }: { terms: readonly Term[] }): VNode {
  const { about } = useWords();
  return (
    <section id="glossary">
      <h2>{about.glossary}</h2>
      {Object.entries(about.termKinds).map(([kind, heading]) => (
        <div class="card">
          <h3>{heading}</h3>
          <Meanings terms={terms.filter((term) => term.kind === kind)} anchored />
        </div>
      ))}
    </section>
  );
}
