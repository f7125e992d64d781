import { SingleBar } from 'cli-progress';

export interface Progress {
  tick(): void;
  reach(value: number): void;
  stop(): void;
}

/** A bar on stderr, drawn only on a terminal. */
export function startProgress(label: string, total: number): Progress {
  const bar = new SingleBar({
    format: `${label} {bar} {value}/{total}`,
    clearOnComplete: true,
    gracefulExit: false,
    linewrap: true,
  });
  bar.start(total, 0);
  return { tick: () => bar.increment(), reach: (value) => bar.update(value), stop: () => bar.stop() };
}
