import { format } from 'node:util';
import { vi } from 'vitest';

let last = Promise.resolve();

/** A command has the process's folder, output and exit status to itself, so each waits for the one before. */
export function runInProcess(args, cwd) {
  const result = last.then(() => capture(args, cwd));
  last = result.catch(() => {});
  return result;
}

async function capture(args, cwd) {
  const { run } = await import('../../dist/cli/run.js');
  const written = { stdout: '', stderr: '' };
  const write = (stream) => (text) => {
    written[stream] += text;
    return true;
  };
  const log =
    (stream) =>
    (...values) =>
      write(stream)(`${format(...values)}\n`);
  const before = process.cwd();
  process.chdir(cwd);
  const spies = [
    vi.spyOn(process.stdout, 'write').mockImplementation(write('stdout')),
    vi.spyOn(process.stderr, 'write').mockImplementation(write('stderr')),
    vi.spyOn(console, 'log').mockImplementation(log('stdout')),
    vi.spyOn(console, 'error').mockImplementation(log('stderr')),
  ];
  try {
    await run(args);
    // As execa gives them: without the last line's end.
    const text = (stream) => written[stream].replace(/\n$/, '');
    return { exitCode: process.exitCode ?? 0, stdout: text('stdout'), stderr: text('stderr') };
  } finally {
    for (const spy of spies) spy.mockRestore();
    process.exitCode = undefined;
    process.chdir(before);
  }
}
