import type { Command } from 'commander';
import { PACKAGE } from '../protocol/package.js';

export function withExamples(command: Command, ...examples: string[]): Command {
  const lines = examples.map((example) => `  ${PACKAGE.name} ${command.name()} ${example}`.trimEnd());
  return command.addHelpText('after', `\nExample${lines.length > 1 ? 's' : ''}:\n${lines.join('\n')}`);
}
