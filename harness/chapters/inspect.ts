import { gameWith } from '../../engine/data/game.js';
import type { ShownLevel } from '../../files/game/shown-level.js';
import type { Input, OperationName, Output } from '../../protocol/operations.js';
import type { Exhibit } from '../judge/exhibit.js';
import { breach, Inspection } from '../judge/inspection.js';
import { inspectReply } from './battle/invariants.js';
import { isPlayed } from './battle/probes.js';
import { checkDesigners } from './data/invariants.js';
import { dinosaursAsLevel } from './dinosaur/invariants.js';
import { checkPlantFood } from './food/invariants.js';
import { checkReplacements, jamAsLevel } from './jam/invariants.js';
import { checkLoot } from './loot/invariants.js';
import { portalsAsLevel } from './modern/invariants.js';
import { checkFlagZombiesCome, checkOrdinary, checkPlan, inspectPlan } from './plan/invariants.js';
import { checkRandomRows, checkRosters, type Reading } from './roster/invariants.js';
import { checkZombieLevels } from './strength/invariants.js';

export type Inspected = { seen: Inspection; reading?: Reading };

/** Holds a level to the documented rules, whatever the draws and however the weaker rules are read. */
export function inspectLevel(exhibit: Exhibit): Inspected {
  const seen = new Inspection();
  if (!checkOrdinary(exhibit, seen)) return { seen };
  const outline = checkPlan(exhibit, seen);
  checkPlantFood(exhibit, outline, seen);
  const reading = checkRosters(exhibit, outline, seen);
  checkZombieLevels(exhibit, reading, seen);
  checkDesigners(exhibit.shown, seen);
  checkLoot(exhibit, seen);
  return { seen, reading };
}

/** The invariants of inferred rules, which `--require inferred` holds a level to besides. */
export function inspectInferred(shown: ShownLevel): Inspection {
  const seen = new Inspection();
  checkFlagZombiesCome(shown, seen);
  checkRandomRows(shown, seen);
  return seen;
}

/** An answer to `level.generate`, held to its request as well. DATA-01, PLAN-01 */
export function inspectGenerated(input: Input<'level.generate'>, output: Output<'level.generate'>): Inspected {
  const seen = new Inspection();
  if (output.world !== input.world) seen.refute('DATA-01', breach('the world', input.world, output.world));
  if (output.level !== input.level)
    seen.refute('PLAN-01', breach('the level', `level ${input.level}`, `level ${output.level}`));
  return seen.findings.length > 0
    ? { seen }
    : inspectLevel({ ...gameWith(input), shown: output, savedLoot: input.lootRecords });
}

/** A designer's own operation is held to the same invariants as its part of a whole level. */
function inspectDesigned(shown: ShownLevel | undefined): Inspection {
  const seen = new Inspection();
  if (shown) checkDesigners(shown, seen);
  shown?.waves.forEach((_, index) => checkReplacements(shown, index, seen));
  return seen;
}

const INSPECTORS: { [Op in OperationName]?: (input: Input<Op>, output: Output<Op>) => Inspection } = {
  'level.generate': (input, output) => inspectGenerated(input, output).seen,
  'jam.apply': (input, output) => inspectDesigned(jamAsLevel(input, output)),
  'dino.plan': (input, output) => inspectDesigned(dinosaursAsLevel(input, output)),
  'modern.plan': (input, output) => inspectDesigned(portalsAsLevel(input, output)),
  'steam.setup': ({ level }, { smokeHoles, pipes }) =>
    inspectDesigned({ world: 'steam', level, waves: [], smokeHoles, pipes }),
};

/** Holds a well-shaped output to the documented rules, whatever the draws. The oracle must accept its request. */
export function inspect(op: OperationName, input: unknown, output: unknown): Inspection {
  if (isPlayed(op)) return inspectReply(op, input, output).seen;
  return INSPECTORS[op]?.(input as never, output as never) ?? new Inspection();
}

/** Past a waived difference a plan can no longer be compared with the oracle's, and is held to its own figures. */
export function inspectPastWaivers(op: OperationName, input: unknown, output: unknown): Inspection {
  return op === 'plan.waves' ? inspectPlan(input as never, output as never) : inspect(op, input, output);
}
