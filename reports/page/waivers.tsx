import type { VNode } from 'preact';
import type { Results } from '../../harness/results/schema.js';
import { withoutMiddle } from '../text.js';
import { Prose } from './parts.js';
import { useWords } from './words.js';

export function Advice({ advice }: Pick<Results, 'advice'>): VNode | null {
  if (!advice) return null;
  return (
    <p id="advice" class="card">
      <b>
        <Prose text={advice} />
      </b>
    </p>
  );
}

export function Waivers({ waivers }: Pick<Results, 'waivers'>): VNode | null {
  const words = useWords().waivers;
  if (!waivers) return null;
  return (
    <section id="waivers" class="card">
      <h2>{words.heading}</h2>
      <p class="quiet">{words.meaning}</p>
      <ul>
        {waivers.map((waiver) => (
          <li>
            <a href={`#${waiver.rule}`}>{waiver.rule}</a> {words.excuses(waiver)}{' '}
            {waiver.reason && (
              <q>
                <bdi>{withoutMiddle(waiver.reason, 1500)}</bdi>
              </q>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
