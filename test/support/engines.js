import { ALTERNATIVES, MISREADINGS } from '../../dist/harness/diagnose/catalog.js';
import { loadEngine } from '../../dist/scripts/patch-engine.js';

export { loadEngine };

export function patchesOf(wanted) {
  return [...MISREADINGS, ...ALTERNATIVES].find(({ name }) => name === wanted).patches;
}
