import { scaleLinear } from 'd3-scale';
import type { VNode } from 'preact';
import type { Distribution } from '../../harness/results/schema.js';
import { clipped, percent, plural } from '../text.js';

const MOST_BINS = 24;

/** Observed against expected shares. Of many outcomes, those that differ most. */
export function DistributionPicture({ distribution }: { distribution: Distribution }): VNode {
  const { samples, pValue, blindSpot } = distribution;
  const gap = ({ observed, expected }: Distribution['bins'][number]): number => Math.abs(observed - expected);
  const kept = new Set(distribution.bins.toSorted((a, b) => gap(b) - gap(a)).slice(0, MOST_BINS));
  const bins = distribution.bins.filter((bin) => kept.has(bin));
  const share = scaleLinear([0, Math.max(...bins.flatMap((bin) => [bin.observed, bin.expected]))], [0, 1]);
  return (
    <figure class="distribution">
      <figcaption class="quiet">
        {plural(samples, 'sample')}
        {pValue !== undefined && `, p = ${Number(pValue.toPrecision(2))}`}. The bar is the observed share, and the
        outline the expected one.
        {bins.length < distribution.bins.length && ` Of ${distribution.bins.length} outcomes, these differ most.`}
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
              {percent(observed)} <span class="quiet">expected {percent(expected)}</span>
            </span>
          </li>
        ))}
      </ol>
    </figure>
  );
}
