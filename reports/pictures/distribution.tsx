import type { VNode } from 'preact';
import type { Distribution } from '../../harness/results/schema.js';
import { clipped, expectedShare, percent } from '../../language/text.js';
import { gapOf, type Bin } from '../bins.js';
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
  const kept = new Set(distribution.bins.toSorted((a, b) => gapOf(b) - gapOf(a)).slice(0, MOST_BINS));
  const bins = distribution.bins.filter((bin) => kept.has(bin));
  const whole = Math.max(...bins.flatMap((bin) => [bin.observed, bin.expected])) || 1;
  return (
    <figure class="distribution">
      <figcaption class="quiet">
        {say(phrases.samples, { samples, p: pValue === undefined ? undefined : String(Number(pValue.toPrecision(2))) })}{' '}
        {phrases.key}
        {bins.length < distribution.bins.length && ` ${say(phrases.excerpt, { count: distribution.bins.length })}`}
        {blindSpot && ` ${blindSpot}`}
      </figcaption>
      <ol>
        {bins.map((bin) => (
          <li>
            <span>{clipped(bin.label, 100)}</span>
            <Shares bin={bin} whole={whole} words={words} />
          </li>
        ))}
      </ol>
    </figure>
  );
}

/** One outcome as a bar against an outline, and in figures. The share `whole` takes the full width. */
export function Shares({ bin, whole, words = ENGLISH }: { bin: Bin; whole: number; words?: Words }): VNode {
  const { observed, expected } = bin;
  return (
    <>
      <div class="spending" aria-hidden="true">
        <i class="hue-0" style={{ width: percent(observed / whole) }} />
        <span style={{ width: percent(expected / whole) }} />
      </div>
      <span class="points">
        {percent(observed)} <span class="quiet">{say(words.distribution.expected, { share: expectedShare(bin) })}</span>
      </span>
    </>
  );
}
