// A misreading is a patched copy of this module and all that it imports, so none of them may import a package.
import { gameWith } from '../engine/data/game.js';
import { openStream, type Draw, type StreamName, type Streams, type StreamSource } from '../engine/random/stream.js';
import { Refusal, UnknownName } from '../engine/refusal.js';
import type { Binding } from './bindings/binding.js';
import type { DrawCounts, Input, OperationName, Output } from './operations.js';
import { BINDINGS } from './operations/bindings.js';

/** Runs one operation on input that its schema accepts. `log` receives every draw. Throws a `Refusal` if it has no answer. */
export function execute<Op extends OperationName>(op: Op, input: Input<Op>, log?: Draw[]): Output<Op> {
  const sources = (input as { streams?: Record<StreamName, StreamSource> }).streams;
  const streams = {} as Streams;
  let name: StreamName;
  for (name in sources) streams[name] = openStream(name, sources![name], log);

  const output = (BINDINGS[op] as Binding<Op>)(input, gameWith(input), streams);
  if (sources) {
    const draws: DrawCounts = (output.draws = {});
    for (name in streams) draws[name] = streams[name].spent;
  }
  return output;
}

export { Refusal, UnknownName };
