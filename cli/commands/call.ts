import type { Command } from 'commander';
import { text } from 'node:stream/consumers';
import { InputError } from '../../protocol/input-error.js';
import type { Input, OperationName } from '../../protocol/operations.js';
import { call } from '../../protocol/oracle.js';
import { withExamples } from '../options.js';
import { printJson } from '../terminal.js';

export function define(command: Command): void {
  command
    .description('run one operation on the reference engine')
    .argument('<operation>', 'such as plan.waves; `catalog schemas` has them all')
    .argument('[json]', 'its input (default: read from stdin)')
    .action(async (op: OperationName, json?: string) =>
      printJson(call(op, parse(json ?? (await text(process.stdin))))),
    );
  withExamples(command, `plan.waves '{"level":1}'`, 'level.generate < input.json');
}

function parse(json: string): Input<OperationName> {
  try {
    return JSON.parse(json);
  } catch (error) {
    throw new InputError(`the input is not valid JSON: ${(error as Error).message}`);
  }
}
