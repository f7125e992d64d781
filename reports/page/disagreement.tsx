import type { ComponentChildren, VNode } from 'preact';
import type { CaseResult, Divergence } from '../../harness/results/schema.js';
import { clipped } from '../../language/text.js';
import { excerptsOf, repliesOf, valuesOf, type Side } from '../excerpts.js';
import type { Depicted } from '../pictures/depicted.js';
import { DistributionPicture } from '../pictures/distribution.js';
import { Picture } from '../pictures/picture.js';
import type { Exchange } from '../report.js';
import { shownGrade } from '../tally.js';
import { withoutMiddle } from '../text.js';
import { Again, Copyable } from './copyable.js';
import { Mark, Phrase, Prose } from './parts.js';
import { useWords } from './words.js';

const LONGEST_VALUE = 1200;
const LONGEST_REPLY = 600;
const LONGEST_REQUEST = 3000;
const LONGEST_TRACEBACK = 3000;
const MOST_CONTEXT_LINES = 12;

/** A case that went wrong: what was asked, expected beside actual, how to repeat it, and then its pictures. */
export function Disagreement({ result, pictures = [] }: { result: CaseResult; pictures?: Depicted[] }): VNode {
  const words = useWords();
  const { id, title, verdict, file, line, divergence, distribution, exchange } = result;
  const facts = [
    id,
    words.grades[shownGrade(result)],
    words.verdicts[verdict],
    result.baselined && words.case.baselined,
    [file, line].filter(Boolean).join(':'),
  ];
  const values = valuesOf(result, LONGEST_VALUE);
  // An error is kept as it was found, and so is what only a try at shrinking met, which counts as no input.
  const isShrunk = result.kind === 'fuzz' && verdict !== 'errored' && result.inputs !== 0;
  return (
    <article class={`case ${verdict}`}>
      <h4>
        <Mark verdict={verdict} /> {clipped(title, 300)}
      </h4>
      <p class="quiet">{clipped(facts.filter(Boolean).join(' · '), 500)}</p>
      {exchange && <Request exchange={exchange} heading={isShrunk ? words.case.smallest : words.case.request} />}
      {divergence && <Difference divergence={divergence} />}
      {values && (
        <Sides>
          {(side) => [<pre class="value">{values[side]}</pre>, divergence && <Context {...{ divergence, side }} />]}
        </Sides>
      )}
      <Trouble result={result} />
      {distribution && <DistributionPicture distribution={distribution} words={words.pictures} />}
      {exchange && values && <Replies exchange={exchange} />}
      <Again command={result.again} />
      {pictures[0] && <Picture depicted={pictures[0]} actual={pictures[1]} />}
    </article>
  );
}

/** What the adapter said in place of an answer, line by line. */
export function Trouble({ result: { message, stderr } }: { result: CaseResult }): VNode {
  const words = useWords().case;
  return (
    <>
      {message && <pre class="value">{withoutMiddle(message, LONGEST_VALUE)}</pre>}
      {stderr && [<h5>{words.stderr}</h5>, <pre class="stderr">{withoutMiddle(stderr, LONGEST_TRACEBACK)}</pre>]}
    </>
  );
}

function Request({ exchange: { op, input }, heading }: { exchange: Exchange; heading: string }): VNode {
  const words = useWords();
  const text = JSON.stringify(input);
  const isCut = text.length > LONGEST_REQUEST;
  return (
    <div class="request">
      <h5>
        <Phrase text={heading} operation={<code>{op}</code>} />
      </h5>
      <Copyable label={isCut ? undefined : words.copy.request}>{clipped(text, LONGEST_REQUEST)}</Copyable>
      {isCut && <p class="quiet">{words.case.requestIsCut}</p>}
    </div>
  );
}

function Difference({ divergence: { where, decidedBy, restsOn, earlier } }: { divergence: Divergence }): VNode {
  const { case: words, comma } = useWords();
  return (
    <p>
      <Phrase text={words.where} where={<b>{clipped(where, 300)}</b>} />{' '}
      {decidedBy && <Prose text={`${words.decidedBy(decidedBy)} `} />}
      {restsOn && <Prose text={`${words.restsOn(restsOn.join(comma))} `} />}
      {earlier && words.earlier(clipped(earlier, 400))}
    </p>
  );
}

function Sides({ children }: { children: (side: Side) => ComponentChildren }): VNode {
  const words = useWords().case;
  return (
    <div class="sides">
      {(['expected', 'actual'] as const).map((side) => (
        <div class={side}>
          <h5>{words[side]}</h5>
          {children(side)}
        </div>
      ))}
    </div>
  );
}

function Context({ divergence: { context, draws }, side }: { divergence: Divergence; side: Side }): VNode {
  const { case: words, comma, labelled } = useWords();
  const others = context[side === 'expected' ? 'actual' : 'expected'];
  const spent = Object.entries(draws?.[side] ?? {}).map(([stream, count]) => `${stream} ${count}`);
  const lines = context[side].slice(0, MOST_CONTEXT_LINES).map((line) => {
    const text = `${clipped(line, 200)}\n`;
    return others.includes(line) ? text : <mark>{text}</mark>;
  });
  return (
    <>
      {lines.length > 0 && <pre class="context">{lines}</pre>}
      {draws && <p class="quiet">{labelled(words.draws, clipped(spent.join(comma), 200) || words.notReported)}</p>}
    </>
  );
}

function Replies({ exchange }: { exchange: Exchange }): VNode {
  const words = useWords().case;
  const { expected = words.noOutput, actual = words.noOutput } = repliesOf(exchange);
  const excerpts = excerptsOf({ expected, actual }, LONGEST_REPLY);
  return (
    <details class="replies">
      <summary>{words.replies}</summary>
      <Sides>
        {(side) => {
          const [before, differing, after] = excerpts[side];
          return <pre>{[before, differing && <mark>{differing}</mark>, after]}</pre>;
        }}
      </Sides>
    </details>
  );
}
