import { scaleLinear } from 'd3-scale';
import type { VNode } from 'preact';
import type { Distribution } from '../../harness/results/schema.js';
import { clipped, percent } from '../text.js';
import { say } from './say.js';
import { ENGLISH, type Words } from './words.js';

const MOST_BINS = 24;

/** Observed against expected shares. Of many outcomes, those that differ most. */
export function DistributionPicture({
  distribution,
  words = ENGLISH,
}: {
  distribution: Distribution;
  words?: Words;
}): VNode {
  const phrases = words.distribution;
  const { samples, pValue, blindSpot } = distribution;
  const gap = ({ observed, expected }: Distribution['bins'][number]): number => Math.abs(observed - expected);
  const kept = new Set(distribution.bins.toSorted((a, b) => gap(b) - gap(a)).slice(0, MOST_BINS));
  const bins = distribution.bins.filter((bin) => kept.has(bin));
  const share = scaleLinear([0, Math.max(...bins.flatMap((bin) => [bin.observed, bin.expected]))], [0, 1]);
  return (
    <figure class="distribution">
      <figcaption class="quiet">
        {say(phrases.samples, { samples, p: pValue === undefined ? undefined : String(Number(pValue.toPrecision(2))) })}{' '}
        {phrases.key}
        {bins.length < distribution.bins.length && ` ${say(phrases.excerpt, { count: distribution.bins.length })}`}
        {blindSpot && ` ${blindSpot}`}
      </figcaption>
      <ol>
        {bins.map(({ label, observed, expected }) => (
          <li>
            <span>{clipped(label, 100)}</span>
            <div class="spending" aria-hidden="true">
              <i class="hue-0" style={{ width: percent(share(observed)) }} />
              <span style={{ width: percent(share(expected)) }} />
            </div>
            <span class="points">
              {percent(observed)} <span class="quiet">{say(phrases.expected, { share: percent(expected) })}</span>
            </span>
          </li>
        ))}
      </ol>
    </figure>
  );
}
