import { constants } from 'node:os';

/** Ctrl-C, and how a CI ends a job that has run out of time. */
const INTERRUPTIONS = ['SIGINT', 'SIGTERM'] as const;

/** npm passes a Ctrl-C on, so one press can arrive twice. */
const SAME_PRESS_MS = 1000;

/**
 * While `run` lasts, Ctrl-C or SIGTERM only aborts its signal. The same one again exits. The other does not, as a CI may
 * send one and then the other.
 */
export async function interruptibly<T>(run: (interrupted: AbortSignal) => Promise<T>): Promise<T> {
  const interruption = new AbortController();
  const firstHeard: Partial<Record<NodeJS.Signals, number>> = {};
  const interrupt = (name: NodeJS.Signals): void => {
    firstHeard[name] ??= performance.now();
    if (performance.now() - firstHeard[name] > SAME_PRESS_MS) process.exit(128 + constants.signals[name]);
    interruption.abort();
  };

  for (const name of INTERRUPTIONS) process.on(name, interrupt);
  try {
    return await run(interruption.signal);
  } finally {
    for (const name of INTERRUPTIONS) process.off(name, interrupt);
  }
}
