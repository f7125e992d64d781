// An adapter that puts its first argument, a JSON string, wherever it has a say.
import { createInterface } from 'node:readline';
import { replyTo } from '../../dist/protocol/reference.js';

const text = JSON.parse(process.argv[2]);
const operations = ['plan.waves', 'roster.select', 'strength.request', 'food.plan', 'level.generate'];

const REPLIES = {
  hello: () => ({ output: { protocol: 1, name: text, version: text, operations, accepts: ['seed', 'tape'] } }),
  'plan.waves': () => ({ error: { code: 'invalid-input', message: text } }),
  'strength.request': () => ({ error: { code: 'internal', message: text } }),
  'food.plan': () => ({ error: { code: 'unsupported', message: text } }),
  'roster.select': () => ({ output: { types: [text] } }),
  'level.generate': (input) => {
    const { output } = replyTo('level.generate', input);
    output.waves[0] = { ...output.waves[0], jam: text, zombies: [{ type: text, level: 1, leader: false }] };
    return { output };
  },
};

console.log(`banner ${text}`);
console.error(text);
for await (const line of createInterface({ input: process.stdin })) {
  const { id, op, input } = JSON.parse(line);
  console.log(JSON.stringify({ id, ...REPLIES[op](input) }));
}
