// Applies patches to the engine's sources. The build and the tests do this, and the package holds only the result.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { transform } from 'sucrase';
import { ALTERNATIVES, MISREADINGS } from '../harness/diagnose/catalog.js';
import {
  BUILT,
  engineWith,
  ENTRY,
  importedPath,
  patchedFile,
  UNPATCHED_FILE,
  type Modules,
} from '../harness/diagnose/engines.js';
import type { Patch } from '../harness/diagnose/patch.js';
import { PACKAGE_ROOT } from '../protocol/package.js';
import type { Engine } from '../protocol/reference.js';

const sourceOf = (path: string): string => readFileSync(join(PACKAGE_ROOT, path), 'utf8');

function applyPatch(source: string, { file, find, put }: Patch, name: string): string {
  // A formatter may rewrap the engine's lines.
  const tokens = find.match(/\w+|\S/g)!.map((token) => token.replace(/\W/, '\\$&'));
  const pattern = new RegExp(
    tokens.map((token, index) => (index > 0 && /^\\[)\]}]$/.test(token) ? `(?:,\\s*)?${token}` : token)).join('\\s*'),
    'g',
  );
  const count = source.match(pattern)?.length ?? 0;
  if (count !== 1) throw new Error(`${name} no longer applies: engine/${file} has ${count} places that read: ${find}`);
  return source.replace(pattern, () => put);
}

/** The text of each file that the patches change, by its path. */
export function patchedSources(patches: readonly Patch[], name = 'a patch'): Map<string, string> {
  const sources = new Map<string, string>();
  for (const patch of patches) {
    const path = `engine/${patch.file}`;
    sources.set(path, applyPatch(sources.get(path) ?? sourceOf(path), patch, name));
  }
  return sources;
}

export function toCommonJs(path: string, source: string): string {
  return path.endsWith('.json')
    ? `module.exports = ${JSON.stringify(JSON.parse(source))}`
    : transform(source, { transforms: ['typescript', 'imports'], disableESTransforms: true }).code;
}

function patchedModules(patches: readonly Patch[], name?: string): Modules {
  return Object.fromEntries([...patchedSources(patches, name)].map(([path, text]) => [path, toCommonJs(path, text)]));
}

/** A module and all that it loads, as `codeOf` gives them. */
export function modulesBehind(entry: string, codeOf: (path: string) => string): Modules {
  const modules: Modules = {};
  const paths = new Set([entry]);
  for (const path of paths) {
    modules[path] = codeOf(path);
    for (const [, specifier] of modules[path].matchAll(/\brequire\('(.+?)'\)/g))
      paths.add(importedPath(path, specifier!));
  }
  return modules;
}

/** An engine with any list of patches, whether the catalog has them or not. */
export function loadEngine(patches: readonly Patch[]): Engine {
  return engineWith(patchedModules(patches));
}

export function writeEngines(): void {
  rmSync(BUILT, { recursive: true, force: true });
  mkdirSync(dirname(patchedFile('any')), { recursive: true });
  const unpatched = modulesBehind(ENTRY, (path) => toCommonJs(path, sourceOf(path)));
  writeFileSync(UNPATCHED_FILE, JSON.stringify(unpatched));
  for (const { name, patches } of [...MISREADINGS, ...ALTERNATIVES]) {
    const changed = patchedModules(patches, name);
    const stray = Object.keys(changed).find((path) => !(path in unpatched));
    if (stray) throw new Error(`${name} no longer applies: the engine does not load ${stray}`);
    writeFileSync(patchedFile(name), JSON.stringify(changed));
  }
}
