import { gameWith } from '../../engine/data/game.js';
import type { Input, Output } from '../../protocol/operations.js';
import { Inspection } from './inspection.js';
import { inspectLevel } from './level.js';

/** An answer to `level.generate`, held to its request as well. DATA-01, PLAN-01 */
export function inspectGenerated(
  input: Input<'level.generate'>,
  output: Output<'level.generate'>,
): ReturnType<typeof inspectLevel> {
  const seen = new Inspection();
  if (output.world !== input.world) seen.report('DATA-01', 'the world', input.world, output.world);
  if (output.level !== input.level)
    seen.report('PLAN-01', 'the level', `level ${input.level}`, `level ${output.level}`);
  return seen.findings.length > 0
    ? { seen }
    : inspectLevel({ ...gameWith(input), shown: output, savedLoot: input.lootRecords });
}
