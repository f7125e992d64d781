import type { Aspect } from '../../../protocol/aspects.js';
import type { SpotOf } from '../../judge/field.js';
import type { Event } from '../../judge/pairing.js';

export const aspect: Aspect = 'timing';

/** A button that nothing can press. The countdown's is guarded against the automatic request. */
export function isUnusedButton(
  { input: { script = [], autoNext } }: SpotOf<'clock.run'>,
  { event, wave }: Event,
): boolean {
  const isAutomatic = wave !== 0 && (autoNext || script.some((entry) => entry.autoNext));
  return event === 'button-shown' && !isAutomatic && !script.some(({ tap }) => tap);
}

/** The button has no operation of its own: `clock.run` shows it. */
export const tables = {};
