import { writeFileSync } from 'node:fs';
import { Socket } from 'node:net';
import type { Writable } from 'node:stream';
import { causeOf } from '../files/attempt.js';

/** Output that does not arrive whole costs one line and the exit status 2. The command goes on, and writes its files. */
export function watchStdout(): void {
  const stdout: Writable = process.stdout;
  if (!(stdout instanceof Socket)) stdout._write = writeAll;
  let hasFailed = false;
  stdout.on('error', (error: NodeJS.ErrnoException) => {
    // A reader such as `head` may leave early.
    if (error.code === 'EPIPE' || hasFailed) return;
    hasFailed = true;
    console.error(`error: cannot write the output: ${causeOf(error)}`);
    process.on('exit', () => (process.exitCode = 2));
  });
}

/** Node's own write to a file ignores a short count, as on a nearly full disk. */
function writeAll(chunk: Buffer, _: unknown, done: (error?: Error) => void): void {
  try {
    writeFileSync(process.stdout.fd, chunk);
  } catch (error) {
    return done(error as Error);
  }
  done();
}
