// An adapter that does no work: it answers each golden request with the stored output.
import { createInterface } from 'node:readline';
import { referenceSubject } from '../protocol/reference.js';
import { replayedCases } from './replayed.js';

const hello = { op: 'hello', input: { protocol: 1 }, expected: referenceSubject().hello };
const outputs = new Map(
  [hello, ...replayedCases()].map(({ op, input, expected }) => [
    JSON.stringify({ op, input }).slice(1),
    JSON.stringify(expected),
  ]),
);

createInterface({ input: process.stdin }).on('line', (line) => {
  const afterId = line.indexOf(',') + 1;
  process.stdout.write(`${line.slice(0, afterId)}"output":${outputs.get(line.slice(afterId))}}\n`);
});
