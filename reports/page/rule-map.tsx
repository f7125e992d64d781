import { group } from 'd3-array';
import type { VNode } from 'preact';
import { countOf, GRADES, RULE_VERDICTS } from '../tally.js';
import type { Entry } from './entries.js';
import { GLYPHS, verdictName } from './parts.js';

export function Filters({ entries }: { entries: readonly Entry[] }): VNode {
  const verdicts = [...RULE_VERDICTS, 'not-run' as const].filter((verdict) => countOf(entries, verdict) > 0);
  return (
    <form id="filters" role="search">
      <input type="search" name="search" aria-label="Search the rules" placeholder="Search rules and scenarios" />
      <div role="group" aria-label="Verdict">
        {verdicts.map((verdict) => (
          <label class={`chip ${verdict}`}>
            <input type="checkbox" name="verdict" value={verdict} />
            <b aria-hidden="true">{GLYPHS[verdict]}</b> {verdictName(verdict)} {countOf(entries, verdict)}
          </label>
        ))}
      </div>
      <div role="group" aria-label="Grade">
        {GRADES.map((grade) => (
          <label class="chip">
            <input type="checkbox" name="grade" value={grade} />
            {grade}
          </label>
        ))}
      </div>
      <output class="quiet" name="count" />
      <button type="button" name="unfold">
        Open all
      </button>
    </form>
  );
}

/** Every rule as a tile, by chapter. */
export function RuleMap({ entries }: { entries: readonly Entry[] }): VNode {
  return (
    <nav id="map" aria-label="Map of the rules">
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
              aria-label={`${id} ${title}: ${grade}, ${verdictName(verdict)}`}
            >
              <b>{GLYPHS[verdict]}</b>
              {id.split('-')[1]}
            </a>
          ))}
        </div>
      ))}
    </nav>
  );
}

export function GradeKey(): VNode {
  return (
    <ul class="key quiet">
      <li>
        <i class="tile documented" /> <b>documented</b>: stated by the published analysis
      </li>
      <li>
        <i class="tile inferred" /> <b>inferred</b>: taken from weaker evidence
      </li>
      <li>
        <i class="tile assumed" /> <b>assumed</b>: no evidence settles it
      </li>
    </ul>
  );
}
