import pMap from 'p-map';
import type { Subject } from '../../protocol/subject.js';
import { exchangeWith, withStreams } from '../check/requests.js';
import type { GoldenOptions } from '../golden/run.js';
import type { CaseResult } from '../results/schema.js';
import type { Drill } from './drill.js';
import { exercisesFor } from './transplant.js';
import { judgeDrill } from './verdicts.js';

const OPEN_DRILLS = 8;

export async function runDrills(
  subject: Subject,
  drills: readonly Drill[],
  options: GoldenOptions,
): Promise<CaseResult[]> {
  async function run(drill: Drill): Promise<CaseResult[]> {
    const requests = withStreams(drill, exercisesFor(subject.hello, drill), subject.hello);
    const exchanges = await pMap(requests, (input) => exchangeWith(subject, drill.op, input));
    options.onCase?.();
    return judgeDrill(drill, exchanges, options);
  }
  return (await pMap(drills, run, { concurrency: OPEN_DRILLS })).flat();
}
