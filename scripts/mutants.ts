// Stryker's mutants of the engine, each as a private copy that runs in this process.
import { Instrumenter } from '@stryker-mutator/instrumenter';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createContext, Script } from 'node:vm';
import { engineWith, readModules, UNPATCHED_FILE } from '../harness/diagnose/engines.js';
import { PACKAGE_ROOT } from '../protocol/package.js';
import type { Engine } from '../protocol/reference.js';
import { toCommonJs } from './patch-engine.js';

export interface Mutant {
  id: string;
  file: string;
  /** One-based. */
  line: number;
  was: string;
  now: string;
  /** Throws if the engine cannot even be loaded. */
  load(): Engine;
}

export interface Mutations {
  mutants: Mutant[];
  /** The engine as it is, but for noting which mutants' places it passes. */
  tracer: Engine;
  /** Those passed since the last call. */
  takePassed(): Set<string>;
  /** Those passed while the engine loads, which any request may feel. */
  atLoad: Set<string>;
}

const SILENT = { debug() {}, info() {}, warn() {}, isDebugEnabled: () => false };

/** Where instrumented code counts. */
type Counters = { __stryker__: { mutantCoverage: { static: Record<string, number> } } };

function takePassed(): Set<string> {
  const coverage = (globalThis as unknown as Counters).__stryker__.mutantCoverage;
  const passed = new Set(Object.keys(coverage.static));
  coverage.static = {};
  return passed;
}

export async function mutateEngine(): Promise<Mutations> {
  const paths = Object.keys(readModules(UNPATCHED_FILE)).filter((path) => /^engine\/.*\.ts$/.test(path));
  const sources = new Map(paths.sort().map((path) => [path, readFileSync(join(PACKAGE_ROOT, path), 'utf8')]));
  const instrumented = await new Instrumenter(SILENT as never).instrument(
    [...sources].map(([name, content]) => ({ name, content, mutate: true })),
    { plugins: null, excludedMutations: [], ignorers: [] },
  );
  const mutants = instrumented.mutants.map(({ id, fileName: file, location, replacement: now }): Mutant => {
    const source = sources.get(file)!;
    const [start, end] = [location.start, location.end].map(
      ({ line, column }) => source.split('\n', line).join('\n').length + Math.sign(line) + column,
    );
    // An expression keeps its place in the precedence. A block and a `case` are no expressions.
    const put = /^(\{|case |default:|(for|while|do)\b)/.test(now) ? now : `(${now})`;
    const load = (): Engine =>
      engineWith({ [file]: toCommonJs(file, source.slice(0, start) + put + source.slice(end)) });
    return { id, file, line: location.start.line + 1, was: source.slice(start, end), now, load };
  });
  const tracer = engineWith(
    Object.fromEntries(instrumented.files.map(({ name, content }) => [name, toCommonJs(name, content)])),
  );
  return { mutants, tracer, takePassed, atLoad: takePassed() };
}

const SECONDS = 1.5;
const call = new Script('run()');
const context = createContext({});

/** Undefined if it does not end in time. The limit is in processor time, so that a busy machine kills no mutant. */
export function inTime<Value>(run: () => Value): Value | undefined {
  for (let timeout = SECONDS * 1000; ; timeout *= 2) {
    const start = process.cpuUsage();
    try {
      return call.runInContext(Object.assign(context, { run }), { timeout }) as Value;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
      if (process.cpuUsage(start).user > (SECONDS * 1e6) / 2) return undefined;
    }
  }
}
