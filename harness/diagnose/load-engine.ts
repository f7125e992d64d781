import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { compileFunction } from 'node:vm';
import { transform } from 'sucrase';
import { PACKAGE_ROOT } from '../../protocol/package.js';
import type { Engine } from '../../protocol/reference.js';
import { applyPatch, type Patch } from './patch.js';

type Module = (module: { exports: object }, exports: object, require: (specifier: string) => object) => void;

const unpatched = new Map<string, Module>();

function compile(path: string, patches: readonly Patch[]): Module {
  const source = patches.reduce(applyPatch, readFileSync(join(PACKAGE_ROOT, path), 'utf8'));
  const code = path.endsWith('.json')
    ? `module.exports = ${source}`
    : transform(source, { transforms: ['typescript', 'imports'], disableESTransforms: true }).code;
  return compileFunction(code, ['module', 'exports', 'require'], { filename: path }) as Module;
}

/**
 * A private copy of the engine and its bindings, built from their sources with these patches.
 * Node's own loader keeps one copy of a module for good, and a diagnosis needs many.
 */
export function loadEngine(patches: readonly Patch[]): Engine {
  const loaded = new Map<string, { exports: object }>();

  function load(path: string): object {
    if (!loaded.has(path)) {
      const own = patches.filter(({ file }) => `engine/${file}` === path);
      if (own.length === 0 && !unpatched.has(path)) unpatched.set(path, compile(path, []));
      const run = own.length > 0 ? compile(path, own) : unpatched.get(path)!;
      const module = { exports: {} };
      loaded.set(path, module);
      run(module, module.exports, (specifier) => load(posix.join(path, '..', specifier.replace(/\.js$/, '.ts'))));
    }
    return loaded.get(path)!.exports;
  }

  const engine = load('protocol/execute.ts') as Engine;
  const stray = patches.find(({ file }) => !loaded.has(`engine/${file}`));
  if (stray) throw new Error(`a patch no longer applies: the engine has no ${stray.file}`);
  return engine;
}
