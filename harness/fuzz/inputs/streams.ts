import type { StreamName } from '../../../engine/random/stream.js';
import type { Hello } from '../../../protocol/subject.js';
import { either, fieldsOf, listOf, oneOf, sometimes, whole, type Choice } from './choices.js';

const SEEDS = either(whole(0, 100), oneOf(0, 4357, 2 ** 31, 2 ** 32 - 1), whole(0, 2 ** 32 - 1));

/** The generator refills itself after 624 values. */
const SKIPS = either(whole(0, 50), oneOf(623, 624, 1248));

function tapeFor(name: StreamName): Choice {
  const largest = name === 'library' ? 2 ** 32 - 1 : 2 ** 31 - 1;
  // The ends give a float draw its limits, and small values meet a percentage or a running weight exactly.
  const raw = either(
    whole(0, 100),
    oneOf(0, largest, largest - 1, 2 ** 30),
    whole(0, 24).map((step) => Math.max(0, 500 * Math.ceil(step / 2) - (step % 2))),
    whole(0, largest),
  );
  // A shuffle never throws a 0 away, so it ends.
  const tape = listOf(raw, 1, 9).map((values) => (name === 'library' ? [...values, 0] : values));
  return fieldsOf({ tape, repeat: oneOf(true) });
}

/** Streams in the forms that the subject accepts. A generator of its own can be compared only on tapes. */
export function streamsFor(names: readonly StreamName[], { accepts, generator }: Hello): Choice {
  const seeded = fieldsOf({ seed: SEEDS, ...(accepts.includes('skip') && { skip: sometimes(SKIPS, 3) }) });
  const all = (source: (name: StreamName) => Choice): Choice =>
    fieldsOf(Object.fromEntries(names.map((name) => [name, source(name)])));

  if (!accepts.includes('tape')) return all(() => seeded);
  if (!accepts.includes('seed')) return all(tapeFor);
  if (generator === 'own')
    return either(
      all(tapeFor),
      all(tapeFor),
      all(() => seeded),
    );
  return all((name) => either(seeded, tapeFor(name)));
}
