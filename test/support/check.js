import { join } from 'node:path';
import { oracle, ROOT } from './cli.js';

/** The argument vector of variant-adapter.js. */
export function variant(difference) {
  return [process.execPath, join(ROOT, 'test', 'support', 'variant-adapter.js'), JSON.stringify(difference)];
}

/** Runs `check --json`, against a variant if a difference is given. Resolves with the results and the exit status. */
export async function check(args, difference) {
  const { stdout, stderr, exitCode } = await oracle([
    'check',
    '--json',
    ...args,
    ...(difference ? ['--', ...variant(difference)] : []),
  ]);
  if (stdout === '') throw new Error(stderr);
  const results = JSON.parse(stdout);
  const rule = (id) => results.rules.find((rule) => rule.id === id);
  return { ...results, exitCode, rule, verdicts: [...new Set(results.cases.map(({ verdict }) => verdict))].sort() };
}
