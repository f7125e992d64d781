// Runs before any package is there, so it is plain JavaScript on Node's own modules.
import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

// `npm install` would rerun `prepare` every time, and leave out the compiler under NODE_ENV=production.
if (
  changedAt('package-lock.json') > changedAt('node_modules/.package-lock.json') ||
  !changedAt('node_modules/typescript')
) {
  execSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund', { stdio: ['ignore', 2, 2] });
}
