import { quote } from 'shlex';
import { PACKAGE } from '../protocol/package.js';

/** cmd.exe knows no single quotes. */
function quoteForWindows(word: string): string {
  return /^[\w@+=:,.\\/-]+$/.test(word) ? word : `"${word.replaceAll('"', '""')}"`;
}

/** A command to paste into the user's shell. If npm found this one, it must find the next. */
export function commandLine(args: readonly string[], adapter: readonly string[] = []): string {
  const launcher = process.env.npm_lifecycle_script?.includes(PACKAGE.name) ? ['npx'] : [];
  const words = [...launcher, PACKAGE.name, ...args, ...(adapter.length > 0 ? ['--', ...adapter] : [])];
  return words.map((word) => (process.platform === 'win32' ? quoteForWindows(word) : quote(word))).join(' ');
}
