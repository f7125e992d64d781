import Type from 'typebox';
import { LONGEST_TAPE, STREAM_NAMES, type StreamName, type StreamSource } from '../../engine/random/stream.js';
import { Bool, Fields, Int, List, Optional } from './building-blocks.js';

export type StreamSources<Name extends StreamName> = Record<Name, StreamSource> &
  Partial<Record<StreamName, StreamSource>>;
export type DrawCounts = Partial<Record<StreamName, number>>;

function source(name: StreamName): object {
  const raw = Int(0, name === 'library' ? 2 ** 32 - 1 : 2 ** 31 - 1);
  return {
    type: 'object',
    // Unlike a union, this blames the one field that is wrong.
    if: { properties: { tape: true }, required: ['tape'] },
    then: Fields({ tape: List(raw, { maxItems: LONGEST_TAPE }), repeat: Optional(Bool()) }),
    else: Fields({ seed: Int(0, 2 ** 32 - 1), skip: Optional(Int(0, 10_000_000)) }),
  };
}

/** The streams that an operation draws from. Others may be given, and stay untouched. */
export function Streams<const Name extends StreamName>(...needed: Name[]): Type.TUnsafe<StreamSources<Name>> {
  return Type.Unsafe<StreamSources<Name>>({
    type: 'object',
    properties: Object.fromEntries(STREAM_NAMES.map((name) => [name, source(name)])),
    required: needed,
    additionalProperties: false,
  });
}

export const Draws = Type.Unsafe<DrawCounts>({
  type: 'object',
  description: 'How many raw values each stream gave.',
  properties: Object.fromEntries(STREAM_NAMES.map((name) => [name, { type: 'integer' }])),
});
