// Every request ends in the same uncaught error.
import { createInterface } from 'node:readline';

const hello = { protocol: 1, name: 'crashes', version: '1', operations: ['plan.waves', 'strength.request'] };

for await (const line of createInterface({ input: process.stdin })) {
  const { id, op } = JSON.parse(line);
  if (op !== 'hello') throw new Error('no such wave');
  console.log(JSON.stringify({ id, output: hello }));
}
