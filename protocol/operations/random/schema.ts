import Type from 'typebox';
import { Float32, Int, List, Optional } from '../../schemas/building-blocks.js';
import { operation } from '../../schemas/operation.js';
import { Streams } from '../../schemas/streams.js';

const Count = Int(0, 100_000);
const Whole = Int(-1_000_000_000, 1_000_000_000);
const Real = Float32(-1e9, 1e9);
const Items = List(Type.Unknown());

export const random = {
  'rng.raw': operation(
    'The next raw values of a game stream.',
    { count: Count, streams: Streams('global') },
    { values: List(Whole) },
  ),
  'rng.below': operation(
    '`U(n)` for each of the bounds in turn.',
    { bounds: List(Int(1, 2 ** 31 - 1)), streams: Streams('global') },
    { values: List(Whole) },
  ),
  'rng.range': operation(
    'Whole numbers from `min` to `max`, both included. `min` must not be above `max`.',
    { min: Whole, max: Whole, count: Count, streams: Streams('global') },
    { values: List(Whole) },
  ),
  'rng.float': operation(
    'Float draws: `R(max)`, or with `min`, a float between the two. `max` must not be below `min`, or below 0 without one.',
    { min: Optional(Real), max: Real, count: Count, streams: Streams('global') },
    { values: List(Real) },
  ),
  'rng.shuffle': operation('One list shuffle.', { items: Items, streams: Streams('library') }, { items: Items }),
};
