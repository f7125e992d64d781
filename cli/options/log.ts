import type { Command } from 'commander';
import { duration } from './parsers.js';

export interface LogOptions {
  names?: string;
  frame?: number;
}

export const LOG_ONLY = ['names', 'frame'] as const;
const LONGEST_FRAME = 60;

/** The options for reading a play log. */
export function withLogOptions(command: Command): Command {
  return command
    .option(
      '--names <file>',
      "a JSON object from a log's own names for types and worlds to ours, in a file or written out",
    )
    .option(
      '--frame <seconds>',
      "a log's longest time between two updates, or a stopwatch's error, where it states none (default: 0.1)",
      duration(0, LONGEST_FRAME),
    );
}
