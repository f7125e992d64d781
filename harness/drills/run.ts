import pMap from 'p-map';
import { ask } from '../../protocol/ask.js';
import type { Subject } from '../../protocol/subject.js';
import type { GoldenOptions } from '../golden/run.js';
import type { CaseResult } from '../results/schema.js';
import type { Drill } from './drill.js';
import { requestsOf } from './requests.js';
import { judgeDrill } from './verdicts.js';

const OPEN_DRILLS = 8;

export async function runDrills(
  subject: Subject,
  drills: readonly Drill[],
  options: GoldenOptions,
): Promise<CaseResult[]> {
  async function run(drill: Drill): Promise<CaseResult[]> {
    const { op } = drill;
    const exchanges = await pMap(requestsOf(drill, subject.hello), async (input) => ({
      op,
      input,
      answer: await ask(subject, op, input as never, { anyGenerator: true }),
    }));
    options.onCase?.();
    return judgeDrill(drill, exchanges, options);
  }
  return (await pMap(drills, run, { concurrency: OPEN_DRILLS })).flat();
}
