// Writes each operation's schema and validators into the build, and switches the build over to them.
import { Ajv } from 'ajv';
import standalone from 'ajv/dist/standalone/index.js';
import { chmodSync, copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { OPERATIONS } from '../protocol/schemas/index.js';

const built = (path: string): URL => new URL(`../${path}`, import.meta.url);
const precompiled = (name: string): URL => built(`protocol/precompiled/${name}`);
const ajv = new Ajv({ verbose: true, code: { source: true } });

mkdirSync(precompiled(''), { recursive: true });
for (const [op, { schema }] of Object.entries(OPERATIONS)) {
  const file = precompiled(`${op}.json`);
  const text = JSON.stringify(schema);
  if (existsSync(file) && readFileSync(file, 'utf8') === text) continue;
  for (const [part, partSchema] of Object.entries(schema.properties)) {
    writeFileSync(precompiled(`${op}.${part}.cjs`), standalone.default(ajv, ajv.compile(partSchema)));
  }
  writeFileSync(file, text);
}
writeFileSync(precompiled('names.json'), JSON.stringify(Object.keys(OPERATIONS)));
copyFileSync(built('protocol/precompiled.js'), built('protocol/compiled.js'));
chmodSync(built('cli/main.js'), 0o755);
