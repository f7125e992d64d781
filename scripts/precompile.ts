// Writes each operation's schema and validators into the build, and switches the build over to them.
import { Ajv } from 'ajv';
import standalone from 'ajv/dist/standalone/index.js';
import { chmodSync, copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { STREAM_NAMES } from '../engine/random/stream.js';
import type { JsonSchema } from '../protocol/json-schema.js';
import { OPERATIONS } from '../protocol/operations/schemas.js';
import { GameData, Settings } from '../protocol/schemas/overrides.js';
import { Streams } from '../protocol/schemas/streams.js';

const built = (path: string): URL => new URL(`../${path}`, import.meta.url);
const precompiled = (name: string): URL => built(`protocol/precompiled/${name}`);
const ajv = new Ajv({ verbose: true, discriminator: true, code: { source: true } });

function writeValidator(name: string, schema: object): void {
  writeFileSync(precompiled(`${name}.cjs`), standalone.default(ajv, ajv.compile(schema)));
}

/** The overrides and the streams' forms would be nine tenths of every input's validator, so they get one of their own. */
function withoutShared(input: JsonSchema): object {
  const { streams } = input.properties!;
  const names = streams && { ...streams, properties: Object.fromEntries(STREAM_NAMES.map((name) => [name, true])) };
  return {
    ...input,
    properties: { ...input.properties, settings: true, gameData: true, ...(names && { streams: names }) },
  };
}

/** Going straight to an event's kind spares trying all the others first. */
function withEventsByKind(output: JsonSchema): object {
  const { events } = output.properties!;
  if (!events?.items?.anyOf) return output;
  const items = {
    type: 'object',
    required: ['event'],
    discriminator: { propertyName: 'event' },
    oneOf: events.items.anyOf,
  };
  return { ...output, properties: { ...output.properties, events: { ...events, items } } };
}

mkdirSync(precompiled(''), { recursive: true });
writeValidator('shared', {
  type: 'object',
  properties: { settings: Settings, gameData: GameData, streams: Streams() },
});
for (const [op, { schema }] of Object.entries(OPERATIONS)) {
  writeValidator(`${op}.input`, withoutShared(schema.properties.input));
  writeValidator(`${op}.output`, withEventsByKind(schema.properties.output));
  writeFileSync(precompiled(`${op}.json`), JSON.stringify(schema));
}
writeFileSync(precompiled('names.json'), JSON.stringify(Object.keys(OPERATIONS)));
copyFileSync(built('protocol/precompiled.js'), built('protocol/compiled.js'));
chmodSync(built('cli/main.js'), 0o755);
