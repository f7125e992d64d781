import { group } from 'd3-array';
import type { VNode } from 'preact';
import { countOf, gradesFor, RULE_VERDICTS, shownGrade } from '../tally.js';
import type { Entry } from './entries.js';
import { GLYPHS } from './parts.js';
import { useWords } from './words.js';

export function Filters({ entries }: { entries: readonly Entry[] }): VNode {
  const words = useWords();
  const { browsing } = words;
  const verdicts = [...RULE_VERDICTS, 'not-run' as const].filter((verdict) => countOf(entries, verdict) > 0);
  return (
    <form id="filters" role="search" autocomplete="off" data-words={JSON.stringify(browsing.script)}>
      <input type="search" name="search" aria-label={browsing.search} placeholder={browsing.placeholder} />
      <div role="group" aria-label={browsing.verdict}>
        {verdicts.map((verdict) => (
          <label class={`chip ${verdict}`}>
            <input type="checkbox" name="verdict" value={verdict} />
            <b aria-hidden="true">{GLYPHS[verdict]}</b> {words.verdicts[verdict]} {countOf(entries, verdict)}
          </label>
        ))}
      </div>
      <div role="group" aria-label={browsing.grade}>
        {gradesFor(entries).map((grade) => (
          <label class="chip">
            <input type="checkbox" name="grade" value={grade} />
            {words.grades[grade]}
          </label>
        ))}
      </div>
      <output class="quiet" name="count" />
      <button type="button" name="unfold">
        {browsing.script.openAll}
      </button>
    </form>
  );
}

/** Every rule as a tile, by chapter. */
export function RuleMap({ entries }: { entries: readonly Entry[] }): VNode {
  const words = useWords();
  return (
    <nav id="map" aria-label={words.browsing.map}>
      {[...group(entries, ({ chapter }) => chapter)].map(([chapter, own]) => (
        <div>
          <h3>
            {chapter}
            <span class="quiet">
              {[...new Set(own.map(({ id }) => id.split('-')[0]))].join(', ')}{' '}
              {countOf(own, 'not-run') < own.length &&
                `${countOf(own, 'passed')}/${own.length - countOf(own, 'not-run')}`}
            </span>
          </h3>
          {own.map(({ id, title, grade, verdict }) => (
            <a
              class={`tile ${verdict} ${grade}`}
              href={`#${id}`}
              title={`${id} ${title}`}
              aria-label={`${id} ${title}: ${words.grades[shownGrade({ id, grade })]}, ${words.verdicts[verdict]}`}
            >
              <b>{GLYPHS[verdict]}</b>
              {id.slice(id.indexOf('-') + 1)}
            </a>
          ))}
        </div>
      ))}
    </nav>
  );
}

export function GradeKey({ entries }: { entries: readonly Entry[] }): VNode {
  const { grades, gradeMeanings } = useWords();
  return (
    <ul class="key quiet">
      {gradesFor(entries).map((grade) => (
        <li>
          <i class={`tile ${grade}`} /> <b>{grades[grade]}</b>: {gradeMeanings[grade]}
        </li>
      ))}
    </ul>
  );
}
