import type { ComponentChildren, VNode } from 'preact';
import type { CaseResult, Divergence } from '../../harness/results/schema.js';
import { DistributionPicture } from '../pictures/distribution.js';
import { Picture } from '../pictures/picture.js';
import type { Exchange, Report } from '../report.js';
import { clipped } from '../text.js';
import { Again, Mark, Prose } from './parts.js';

const LONGEST_VALUE = 1200;
const MOST_CONTEXT_LINES = 12;

type Side = 'expected' | 'actual';

/** A case that went wrong: expected beside actual. With `depict`, both sides are drawn where they part. */
export function Disagreement({ result, depict }: { result: CaseResult; depict?: Report['depict'] }): VNode {
  const { id, title, verdict, grade, file, line, message, stderr, divergence, distribution, exchange } = result;
  const facts = [
    id,
    grade,
    verdict,
    result.baselined && 'known to the baseline',
    [file, line].filter(Boolean).join(':'),
  ];
  return (
    <article class={`case ${verdict}`}>
      <h4>
        <Mark verdict={verdict} /> {clipped(title, 300)}
      </h4>
      <p class="quiet">{clipped(facts.filter(Boolean).join(' · '), 500)}</p>
      {divergence && (
        <p>
          The difference that counts: <b>{clipped(divergence.where, 300)}</b>.{' '}
          {divergence.decidedBy && <Prose text={`Decided by ${divergence.decidedBy}. `} />}
          {divergence.restsOn && <Prose text={`Its grade rests on ${divergence.restsOn.join(', ')}. `} />}
          {divergence.earlier && `An earlier one may be the cause: ${clipped(divergence.earlier, 400)}.`}
        </p>
      )}
      {result.expected !== undefined && (
        <Sides>
          {(side) => [<Value text={result[side] ?? 'nothing'} />, divergence && contextOf(divergence, side)]}
        </Sides>
      )}
      {message && <Value text={message} />}
      {stderr && [<h5>The end of its stderr</h5>, <pre>{stderr.slice(-LONGEST_VALUE)}</pre>]}
      {distribution && <DistributionPicture distribution={distribution} />}
      {depict && exchange && <BothPictures exchange={exchange} divergence={divergence} depict={depict} />}
      {exchange && <Request exchange={exchange} />}
      <Again command={result.again} />
    </article>
  );
}

function Sides({ children }: { children: (side: Side) => ComponentChildren }): VNode {
  return (
    <div class="sides">
      <div class="expected">
        <h5>Expected</h5>
        {children('expected')}
      </div>
      <div class="actual">
        <h5>Got</h5>
        {children('actual')}
      </div>
    </div>
  );
}

function BothPictures(props: { exchange: Exchange; divergence?: Divergence; depict: Report['depict'] }): VNode | null {
  const { exchange, divergence, depict } = props;
  const [expected, actual] = [depict(exchange, 'expected', divergence), depict(exchange, 'actual', divergence)];
  return expected && actual ? <Picture depicted={expected} actual={actual} /> : null;
}

function Value({ text }: { text: string }): VNode {
  return <pre class="value">{clipped(text, LONGEST_VALUE)}</pre>;
}

function contextOf({ context, draws }: Divergence, side: Side): VNode {
  const others = context[side === 'expected' ? 'actual' : 'expected'];
  const spent = Object.entries(draws?.[side] ?? {}).map(([stream, count]) => `${stream} ${count}`);
  const lines = context[side].slice(0, MOST_CONTEXT_LINES).map((line) => {
    const text = `${clipped(line, 200)}\n`;
    return others.includes(line) ? text : <mark>{text}</mark>;
  });
  return (
    <>
      {lines.length > 0 && <pre>{lines}</pre>}
      {draws && <p class="quiet">Draws: {clipped(spent.join(', '), 200) || 'not reported'}</p>}
    </>
  );
}

function Request({ exchange }: { exchange: Exchange }): VNode {
  const json = (value: unknown): VNode => <pre>{clipped(JSON.stringify(value) ?? 'no output', LONGEST_VALUE)}</pre>;
  return (
    <details>
      <summary>
        The request to <code>{exchange.op}</code>, and both replies
      </summary>
      {json(exchange.input)}
      <Sides>{(side) => json(exchange[side])}</Sides>
    </details>
  );
}
