// Joins the command's own modules into a few files, as loading them one by one would double the time of a short check.
import { join } from 'node:path';
import { build } from 'rolldown';
import { PACKAGE_ROOT } from '../protocol/package.js';

await build({
  input: join(PACKAGE_ROOT, 'dist', 'cli', 'run.js'),
  platform: 'node',
  // Packages stay as npm installs them.
  external: /^[@#a-z](?!:)/,
  output: { dir: join(PACKAGE_ROOT, 'dist', 'bundle'), cleanDir: true },
});
