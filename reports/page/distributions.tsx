import type { VNode } from 'preact';
import type { CaseResult, Results } from '../../harness/results/schema.js';
import { clipped } from '../../language/text.js';
import { bestFilled, furthestOff } from '../bins.js';
import { DistributionPicture, Shares } from '../pictures/distribution.js';
import { Mark, Phrase, RuleLinks } from './parts.js';
import { useWords } from './words.js';

const MOST_IN_THE_OVERVIEW = 200;
const MOST_OF_A_RULE = 6;

/** A line for every distribution of the run: those that are off, those that passed, and then those with too few samples. */
export function DistributionOverview({ results: { command, cases } }: { results: Results }): VNode | null {
  const { distributions: words, more } = useWords();
  const rank = ({ verdict }: CaseResult): number => ['passed', 'advisory', 'failed'].indexOf(verdict);
  const tested = cases.filter(({ distribution }) => distribution?.bins.length).sort((a, b) => rank(b) - rank(a));
  if (tested.length === 0) return null;
  return (
    <details id="distributions" class="card" open={command === 'audit'}>
      <summary>
        <h2>{words.heading(tested.length)}</h2>
      </summary>
      <p class="quiet">{words.key}</p>
      <div>
        {tested.slice(0, MOST_IN_THE_OVERVIEW).map((result) => (
          <Line result={result} />
        ))}
      </div>
      {tested.length > MOST_IN_THE_OVERVIEW && <p class="quiet">{more(tested.length - MOST_IN_THE_OVERVIEW)}</p>}
    </details>
  );
}

function Line({ result: { rule, title, verdict, distribution } }: { result: CaseResult }): VNode {
  const { distributions: words, pictures } = useWords();
  const isOff = verdict === 'failed' || verdict === 'advisory';
  const telling = (isOff ? furthestOff : bestFilled)(distribution!.bins)!;
  return (
    <details>
      <summary>
        <Mark verdict={verdict} />
        <span>
          <b class="id">{rule}</b> {clipped(title, 300)}{' '}
          <span class="quiet">
            {words.samples(distribution!.samples)} · {clipped(telling.label, 100)}
          </span>
        </span>
        <Shares bin={telling} whole={1} words={pictures} />
      </summary>
      <DistributionPicture distribution={distribution!} words={pictures} />
      <p class="quiet">
        <Phrase text={words.rule} rule={<RuleLinks ids={[rule]} />} />
      </p>
    </details>
  );
}

export function RuleDistributions({ cases }: { cases: readonly CaseResult[] }): VNode {
  const { pictures } = useWords();
  const leastLikelyFirst = cases.toSorted((a, b) => (a.distribution!.pValue ?? 1) - (b.distribution!.pValue ?? 1));
  return (
    <>
      {leastLikelyFirst.slice(0, MOST_OF_A_RULE).map(({ title, verdict, distribution }) => (
        <article class={`case ${verdict}`}>
          <h4>
            <Mark verdict={verdict} /> {clipped(title, 300)}
          </h4>
          <DistributionPicture distribution={distribution!} words={pictures} />
        </article>
      ))}
    </>
  );
}
