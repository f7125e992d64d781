import type { Command } from 'commander';
import { referenceSubject } from '../../protocol/reference.js';
import { serveSubject } from '../../protocol/serve.js';
import { withExamples } from '../options.js';

export function define(command: Command): void {
  command.description('run the reference engine as an adapter, on stdin and stdout').action(async () => {
    const subject = referenceSubject();
    if (process.stdin.isTTY) console.error('Type one request a line, such as {"id":1,"op":"hello","input":{}}');
    await serveSubject(subject);
  });
  withExamples(command, '< requests.jsonl > replies.jsonl');
}
