// The first release, as the baseline of a whole check.
import { execa } from 'execa';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../protocol/package.js';
import { scratchFolder } from './measure.js';

export const RELEASE = '0b53c8e';

/** A shallow clone or an archive of the sources does not. */
export async function hasRelease(): Promise<boolean> {
  return !(await execa({ cwd: PACKAGE_ROOT, reject: false })`git cat-file -e ${`${RELEASE}^{commit}`}`).failed;
}

/** Builds it with today's packages, and gives the path of its command. */
export async function buildRelease(): Promise<string> {
  const cwd = scratchFolder();
  await execa({ cwd: PACKAGE_ROOT, buffer: false })`git archive ${RELEASE}`.pipe({ cwd })`tar -x`;
  symlinkSync(join(PACKAGE_ROOT, 'node_modules'), join(cwd, 'node_modules'), 'junction');
  await execa({ cwd, preferLocal: true })`tsc --noCheck --declaration false`;
  await execa({ cwd })`${process.execPath} dist/scripts/precompile.js`;
  return join(cwd, 'dist', 'cli', 'main.js');
}
