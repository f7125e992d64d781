import { join, relative, sep } from 'node:path';
import ts from 'typescript';
import { importedPath } from '../harness/diagnose/engines.js';
import type { Patch } from '../harness/diagnose/patch.js';
import { PACKAGE_ROOT } from '../protocol/package.js';
import { patchedSources } from './patch-engine.js';

interface Patched {
  name: string;
  patches: readonly Patch[];
}

/** Each patched file as `king.<name>.ts` beside its original, importing the other files of the same name. */
function siblingsOf({ name, patches }: Patched): [string, string][] {
  const sources = patchedSources(patches, name);
  return [...sources]
    .filter(([path]) => path.endsWith('.ts'))
    .map(([path, text]) => [
      path.replace(/ts$/, `${name}.ts`),
      text.replace(/(?<=from ')(.+)\.js(?=')/g, (specifier, stem: string) =>
        sources.has(importedPath(path, specifier)) ? `${stem}.${name}.js` : specifier,
      ),
    ]);
}

/** What the compiler finds wrong with these engines, which it reads as one program. */
export function typeErrorsOf(engines: readonly Patched[]): string[] {
  const siblings = new Map(engines.flatMap(siblingsOf));
  const sibling = (file: string): string | undefined => siblings.get(relative(PACKAGE_ROOT, file).replaceAll(sep, '/'));
  const { config } = ts.readConfigFile(join(PACKAGE_ROOT, 'tsconfig.json'), ts.sys.readFile);
  const { options: ours } = ts.convertCompilerOptionsFromJson(config.compilerOptions, PACKAGE_ROOT);
  const options = { ...ours, types: [], noEmit: true };

  const host = ts.createCompilerHost(options);
  host.fileExists = (file) => sibling(file) !== undefined || ts.sys.fileExists(file);
  host.readFile = (file) => sibling(file) ?? ts.sys.readFile(file);
  const roots = [...siblings.keys()].map((path) => join(PACKAGE_ROOT, path));
  const program = ts.createProgram(roots, options, host);

  return roots.flatMap((root) => {
    const file = program.getSourceFile(root)!;
    return [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)].map((error) =>
      ts.formatDiagnostic(error, host).trimEnd(),
    );
  });
}
