// Type-checks every misreading and alternative. That takes seconds, so it is skipped while nothing has changed.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ALTERNATIVES, MISREADINGS } from '../harness/diagnose/catalog.js';
import { PACKAGE_ROOT } from '../protocol/package.js';
import { readSources } from './sources.js';

const engines = [...MISREADINGS, ...ALTERNATIVES].map(({ name, patches }) => ({ name, patches }));
const inputs = [engines, readSources('engine', '.ts'), readFileSync(join(PACKAGE_ROOT, 'tsconfig.json'), 'utf8')];
const hash = createHash('sha256').update(JSON.stringify(inputs)).digest('hex');
const stamp = join(PACKAGE_ROOT, 'dist', '.patches-checked');

if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== hash) {
  const errors = (await import('./patch-types.js')).typeErrorsOf(engines);
  for (const error of errors) console.error(error);
  if (errors.length > 0) process.exitCode = 1;
  else writeFileSync(stamp, hash);
}
