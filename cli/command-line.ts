import { basename, delimiter, dirname, join, relative } from 'node:path';
import { quote } from 'shlex';
import { PACKAGE, PACKAGE_ROOT } from '../protocol/package.js';

/** cmd.exe knows no single quotes. */
function quoteForWindows(word: string): string {
  return /^[\w@+=:,.\\/-]+$/.test(word) ? word : `"${word.replaceAll('"', '""')}"`;
}

/** The words that start this program again, in the way that it was started. */
function launcher(): string[] {
  const script = process.argv[1] ?? '';
  const byPath = [process.argv0, script.startsWith(process.cwd()) ? relative('.', script) : script];
  // Where the script is not ours, the oracle is running inside another program.
  if (basename(script) !== PACKAGE.name)
    return dirname(script) === join(PACKAGE_ROOT, 'dist', 'cli') ? byPath : [PACKAGE.name];
  if (process.env.npm_lifecycle_script?.includes(PACKAGE.name)) return ['npx', PACKAGE.name];
  return process.env.PATH?.split(delimiter).includes(dirname(script)) ? [PACKAGE.name] : byPath;
}

/** A command to paste into the user's shell. */
export function commandLine(args: readonly string[], adapter: readonly string[] = []): string {
  const words = [...launcher(), ...args, ...(adapter.length > 0 ? ['--', ...adapter] : [])];
  return words.map((word) => (process.platform === 'win32' ? quoteForWindows(word) : quote(word))).join(' ');
}
