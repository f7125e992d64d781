import { readdirSync } from 'node:fs';
import { patchedFile, readModules, UNPATCHED_FILE } from '../../dist/harness/diagnose/engines.js';
import { modulesBehind } from '../../dist/scripts/patch-engine.js';

const CHAPTERS = 'protocol/operations';
const unpatched = readModules(UNPATCHED_FILE);
const built = (path) => new URL(`../../dist/${path}`, import.meta.url);

/** What an operation loads: its chapter's binding, and what `execute` itself uses. */
const loadedBy = new Map();
for (const chapter of readdirSync(built(CHAPTERS)).filter((name) => !name.includes('.'))) {
  const codeOf = (path) =>
    path === `${CHAPTERS}/bindings.ts` ? `require('./${chapter}/binding.js')` : unpatched[path];
  const modules = modulesBehind('protocol/execute.ts', codeOf);
  const [bindings] = Object.values(await import(built(`${CHAPTERS}/${chapter}/binding.js`)));
  for (const op of Object.keys(bindings)) loadedBy.set(op, modules);
}

/** Says of an operation whether it loads any module that this misreading or alternative changes. */
export function reachOf({ name }) {
  const changed = Object.keys(readModules(patchedFile(name)));
  return (op) => changed.some((path) => path in loadedBy.get(op));
}
