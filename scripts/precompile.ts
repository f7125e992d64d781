// Writes the schemas, the validators and the patched engines into the build.
import standalone from 'ajv/dist/standalone/index.js';
import { chmodSync, copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { OPERATIONS } from '../protocol/operations/schemas.js';
import { ajv, PIECES } from '../protocol/schemas/pieces.js';
import { writeEngines } from './patch-engine.js';

const built = (path: string): URL => new URL(`../${path}`, import.meta.url);
const precompiled = (name: string): URL => built(`protocol/precompiled/${name}`);

mkdirSync(precompiled(''), { recursive: true });
for (const [name, schema] of PIECES)
  writeFileSync(precompiled(`${name}.cjs`), standalone.default(ajv, ajv.compile(schema)));
for (const [op, { schema }] of Object.entries(OPERATIONS))
  writeFileSync(precompiled(`${op}.json`), JSON.stringify(schema));
writeFileSync(precompiled('names.json'), JSON.stringify(Object.keys(OPERATIONS)));
copyFileSync(built('protocol/precompiled.js'), built('protocol/compiled.js'));
chmodSync(built('cli/main.js'), 0o755);
writeEngines();
