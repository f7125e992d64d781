import type { Command } from 'commander';
import { referenceSubject } from '../../protocol/reference.js';
import { serveSubject } from '../../protocol/serve.js';
import { withExamples } from '../help.js';

export function define(command: Command): void {
  command
    .description('run the reference engine as an adapter, on stdin and stdout')
    .option('--misreading <name>', 'run it with one known mistake; `rules --misreadings` lists them')
    .action(serve);
  withExamples(command, '< requests.jsonl > replies.jsonl', '--misreading multiplier-applied-twice');
}

async function serve({ misreading }: { misreading?: string }): Promise<void> {
  const subject =
    misreading === undefined
      ? referenceSubject()
      : (await import('../../harness/diagnose/subjects.js')).misreadingSubject(misreading);
  if (process.stdin.isTTY) console.error('Type one request a line, such as {"id":1,"op":"hello","input":{}}');
  await serveSubject(subject);
}
