// Private copies of the engine. Node's own loader keeps one copy of a module for good, and a diagnosis needs many.
import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { compileFunction } from 'node:vm';
import { PACKAGE_ROOT } from '../../protocol/package.js';
import type { Engine } from '../../protocol/reference.js';

/** The CommonJS text of modules, by the path of their source. */
export type Modules = Record<string, string>;

type Factory = (module: { exports: object }, exports: object, require: (specifier: string) => object) => void;

export const ENTRY = 'protocol/execute.ts';

/** The build writes the whole engine here, and for each misreading or alternative the modules that it changes. */
export const BUILT = join(PACKAGE_ROOT, 'dist', 'harness', 'diagnose', 'built');
export const UNPATCHED_FILE = join(BUILT, 'engine.json');
export const patchedFile = (name: string): string => join(BUILT, 'patched', `${name}.json`);

export const readModules = (file: string): Modules => JSON.parse(readFileSync(file, 'utf8')) as Modules;

export function importedPath(importer: string, specifier: string): string {
  return posix.join(importer, '..', specifier.replace(/\.js$/, '.ts'));
}

let unpatched: Modules | undefined;
const factories = new Map<string, Factory>();

function factoryOf(path: string, code: string): Factory {
  if (!factories.has(code))
    factories.set(code, compileFunction(code, ['module', 'exports', 'require'], { filename: path }) as Factory);
  return factories.get(code)!;
}

/** The engine and its bindings, with these modules in place of their own. */
export function engineWith(changed: Modules): Engine {
  unpatched ??= readModules(UNPATCHED_FILE);
  const modules = { ...unpatched, ...changed };
  const loaded = new Map<string, { exports: object }>();

  function load(path: string): object {
    if (!loaded.has(path)) {
      const module = { exports: {} };
      loaded.set(path, module);
      factoryOf(path, modules[path]!)(module, module.exports, (specifier) => load(importedPath(path, specifier)));
    }
    return loaded.get(path)!.exports;
  }
  return load(ENTRY) as Engine;
}

/** The engine of a misreading or an alternative in the catalog. */
export function engineNamed(name: string): Engine {
  return engineWith(readModules(patchedFile(name)));
}
