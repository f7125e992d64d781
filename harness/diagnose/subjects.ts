import { InputError } from '../../protocol/input-error.js';
import { referenceSubject } from '../../protocol/reference.js';
import type { Subject } from '../../protocol/subject.js';
import { quoted, suggestion } from '../../protocol/suggest.js';
import { MISREADINGS } from './catalog.js';
import { engineNamed } from './engines.js';
import type { Alternative, Misreading } from './patch.js';

export function patchedSubject({ name }: Misreading | Alternative): Subject {
  return referenceSubject(engineNamed(name), name);
}

export function misreadingSubject(name: string): Subject {
  const misreading = MISREADINGS.find((known) => known.name === name);
  if (misreading) return patchedSubject(misreading);
  const hint =
    suggestion(
      name,
      MISREADINGS.map((known) => known.name),
    ) || '; `rules --misreadings` lists them';
  throw new InputError(`unknown misreading ${quoted(name)}${hint}`);
}
