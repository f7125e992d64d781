import { execa, execaSync } from 'execa';
import { once } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import { onExit } from 'signal-exit';
import { quoted } from '../suggest.js';

const STDERR_TAIL = { characters: 4000, lines: 20 };
/** For a program to leave once its input has ended, and for its last words to arrive. */
const GRACE_MS = 2000;
const ON_WINDOWS = process.platform === 'win32';

/** A running program, with everything that it has started. */
export interface Program {
  write(text: string): void;
  stderrTail(): string | undefined;
  /** How it ended, as words that follow "the adapter". By then its output has been read, and its children are gone. */
  ended: Promise<string>;
  /** Ends its input, and kills it if it stays. */
  dismiss(): Promise<unknown>;
  kill(): Promise<unknown>;
}

export function startProgram(
  [file = '', ...args]: readonly string[],
  onStdout: (chunk: Buffer) => void,
  cwd?: string,
): Program {
  // In a process group of its own, it can be ended together with its children.
  const child = execa(file, args, { cwd, buffer: false, reject: false, detached: !ON_WINDOWS });
  let stderr = '';
  let isGone = false;
  child.stdout.on('data', onStdout);
  child.stderr.setEncoding('utf8').on('data', (text) => (stderr = (stderr + text).slice(-STDERR_TAIL.characters)));

  const killAll = (): void => {
    if (!isGone && child.pid !== undefined) killTree(child.pid);
  };
  const forget = onExit(killAll);

  async function end(): Promise<string> {
    if (child.pid === undefined) return whyNotStarted(file, await child);
    const [status, signal] = await once(child, 'exit');
    killAll();
    isGone = true;
    // A child that has left the group could hold the pipes open for ever.
    await Promise.race([child, delay(GRACE_MS, undefined, { ref: false })]);
    for (const pipe of [child.stdin, child.stdout, child.stderr]) pipe.destroy();
    return signal ? `was killed by ${signal}` : `exited with status ${status}`;
  }
  const ended = end().finally(forget);

  return {
    ended,
    write: (text) => void (child.stdin.writable && child.stdin.write(text)),
    stderrTail: () => stderr.trimEnd().split(/\r?\n/).slice(-STDERR_TAIL.lines).join('\n') || undefined,
    dismiss() {
      child.stdin.end();
      const timer = setTimeout(killAll, GRACE_MS);
      return ended.finally(() => clearTimeout(timer));
    },
    kill() {
      killAll();
      return ended;
    },
  };
}

function killTree(pid: number): void {
  try {
    if (ON_WINDOWS) execaSync('taskkill', ['/pid', String(pid), '/t', '/f']);
    else process.kill(-pid, 'SIGKILL');
  } catch {
    // Nothing of it was left.
  }
}

function whyNotStarted(file: string, { code, originalMessage }: { code?: unknown; originalMessage?: unknown }): string {
  if (code === 'EACCES')
    return `${quoted(file)} is not executable; put its interpreter first (-- python3 adapter.py), or run chmod +x on it`;
  if (code !== 'ENOENT') return `${quoted(file)} could not be run: ${originalMessage}`;
  const hint = /\s/.test(file)
    ? 'no shell is used, so give the program and each argument as words of their own'
    : 'check its name, its #! line and PATH; a program in this folder needs ./ before it';
  return `${quoted(file)} was not found; ${hint}`;
}
