import { createRequire } from 'node:module';
import { dirname } from 'node:path';

const require = createRequire(import.meta.url);

// Asking for the package by its own name finds it from the sources and from the build alike.
const manifest = require.resolve('pvz2-oracle/package.json');

export const PACKAGE: { name: string; version: string } = require(manifest);

/** The folder that holds `features/`, `golden/` and `dist/`. */
export const PACKAGE_ROOT = dirname(manifest);
