// The schemas that the validators are compiled from, alike for the sources and for the build.
import { Ajv } from 'ajv';
import { STREAM_NAMES } from '../../engine/random/stream.js';
import type { JsonSchema } from '../json-schema.js';
import { OPERATIONS } from '../operations/schemas.js';
import { GameData, Settings } from './overrides.js';
import { Streams } from './streams.js';

export const ajv = new Ajv({ verbose: true, discriminator: true, code: { source: true } });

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

export const PIECES: ReadonlyMap<string, object> = new Map([
  ['shared', { type: 'object', properties: { settings: Settings, gameData: GameData, streams: Streams() } }],
  ...Object.entries(OPERATIONS).flatMap(([op, { schema }]): [string, object][] => [
    [`${op}.input`, withoutShared(schema.properties.input)],
    [`${op}.output`, withEventsByKind(schema.properties.output)],
  ]),
]);
