import seedrandom from 'seedrandom';
import type { StreamSource } from '../../engine/random/stream.js';
import { ask } from '../../protocol/ask.js';
import { schemaOf } from '../../protocol/compiled.js';
import type { OperationName } from '../../protocol/operations.js';
import { asRun } from '../../protocol/runs-on.js';
import type { Exchange } from '../../protocol/scenario-host.js';
import type { Hello, Subject } from '../../protocol/subject.js';

const SPARE_DRAWS = 64;

function streamNamesOf(op: OperationName): string[] | undefined {
  const input = schemaOf(op).properties.input as { properties: { streams?: { required: string[] } } };
  return input.properties.streams?.required;
}

/**
 * Gives a drill's exercises or a poll's questions their streams, which `id` decides. A subject that takes no seed gets a
 * tape of random values, longer than any order of draws could use.
 */
export function withStreams(
  { id, op }: { id: string; op: OperationName },
  exercises: readonly object[],
  hello: Hello,
  moreDraws = SPARE_DRAWS,
): object[] {
  const random = seedrandom(id);
  const names = streamNamesOf(op);
  const needsTapes = hello.accepts.includes('tape') && !hello.accepts.includes('seed');

  function sourceOf(name: string, exercise: object): StreamSource {
    // Only the library's raw values have all 32 bits.
    const raw = (): number => random.int32() >>> (name === 'library' ? 0 : 1);
    if (!needsTapes) return { seed: raw() };
    return { tape: Array.from({ length: moreDraws + JSON.stringify(exercise).length / 2 }, raw), repeat: true };
  }

  return exercises.map((exercise) => {
    const streams = names && Object.fromEntries(names.map((name) => [name, sourceOf(name, exercise)]));
    return asRun(hello, streams ? { ...exercise, streams } : exercise);
  });
}

/** For a request whose answer is judged by what holds on any generator. */
export async function exchangeWith(subject: Subject, op: OperationName, input: object): Promise<Exchange> {
  return { op, input, answer: await ask(subject, op, input as never, { anyGenerator: true }) };
}
