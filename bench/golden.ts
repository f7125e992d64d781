import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { runGolden } from '../harness/golden/run.js';
import { startAdapter } from '../protocol/process/subject.js';
import { timed, type Benchmark } from './measure.js';
import { replayedCases } from './replayed.js';

const REPLAY = fileURLToPath(new URL('./replay-adapter.js', import.meta.url));
/** One pass over the cases is too short to time. */
const PASSES = 10;

/** Neither side is timed until its adapter has answered once. */
export function goldenReplay(): Benchmark {
  const cases = Array(PASSES).fill(replayedCases()).flat() as ReturnType<typeof replayedCases>;

  async function harness(): Promise<number> {
    const subject = await startAdapter([process.execPath, REPLAY]);
    const time = await timed(async () => {
      const results = await runGolden(subject, cases, { require: 'assumed' });
      if (results.some(({ verdict }) => verdict !== 'passed')) throw new Error('a replayed case did not pass');
    })();
    await subject.close();
    return time;
  }

  async function bareLoop(): Promise<number> {
    const child = spawn(process.execPath, [REPLAY]);
    const lines = createInterface({ input: child.stdout });
    const exchange = (requests: readonly { op: string; input: object }[]): Promise<void> =>
      new Promise((resolve) => {
        let open = requests.length;
        lines.removeAllListeners('line').on('line', (line) => JSON.parse(line) && --open === 0 && resolve());
        requests.forEach(({ op, input }, id) => child.stdin.write(`${JSON.stringify({ id, op, input })}\n`));
      });
    await exchange([{ op: 'hello', input: { protocol: 1 } }]);
    const time = await timed(() => exchange(cases))();
    child.stdin.end();
    return time;
  }

  return {
    name: 'Golden cases from a replaying adapter, against a bare loop',
    unit: 'ms',
    most: 2,
    rounds: 10,
    warmsUp: true,
    work: harness,
    baseline: bareLoop,
  };
}
