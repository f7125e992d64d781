import type { Command } from 'commander';
import { parseJson } from '../../files/json-text.js';
import { textOf } from '../../files/read.js';
import { InputError } from '../../protocol/input-error.js';
import { LIMITS, megabytes } from '../../protocol/limits.js';
import type { Input, OperationName } from '../../protocol/operations.js';
import { call } from '../../protocol/oracle.js';
import { isOperation } from '../../protocol/reference.js';
import { withExamples } from '../help.js';
import { printJson } from '../terminal.js';

export function define(command: Command): void {
  command
    .description('run one operation on the reference engine')
    .argument('<operation>', 'such as plan.waves; `catalog schemas` has them all')
    .argument('[json]', 'its input (default: read from stdin)')
    .action(async (op: string, json?: string) => {
      // An unknown operation is refused without waiting for its input.
      const input = isOperation(op) ? parseJson(json ?? (await readStdin(op)), 'the input') : {};
      printJson(call(op as OperationName, input as Input<OperationName>));
    });
  withExamples(command, `plan.waves '{"level":1}'`, 'level.generate < input.json');
}

async function readStdin(op: string): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin.isTTY ? [] : process.stdin) {
    if ((size += chunk.length) > LIMITS.lineBytes)
      throw new InputError(`the input is larger than the limit of ${megabytes(LIMITS.lineBytes)}`);
    chunks.push(chunk);
  }
  const text = textOf(Buffer.concat(chunks), 'the input');
  if (text.trim() === '') throw new InputError(`${op} needs its input as JSON, in an argument or piped to stdin`);
  return text;
}
