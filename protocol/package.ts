import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const require = createRequire(import.meta.url);

// Asking for the package by its own name finds it from the sources and from the build alike.
const manifest = require.resolve('pvz2-oracle/package.json');

export const PACKAGE: { name: string; version: string } = require(manifest);

/** The folder that holds `features/`, `golden/` and `dist/`. */
export const PACKAGE_ROOT = dirname(manifest);

/** Where the build leaves what would be slow to work out at every start. */
export const builtFile = (name: string): string => join(PACKAGE_ROOT, 'dist', 'built', `${name}.json`);

export const readBuilt = <Value>(name: string): Value => require(builtFile(name));
