import { DEFAULT_UNTIL } from '../../../engine/battle/battle.js';
import type { Output } from '../../../protocol/operations.js';
import { breach, Inspection } from '../../judge/inspection.js';
import { seconds } from '../../judge/play/breaches.js';
import type { Play } from '../../judge/play/play.js';
import { inspectCircle } from '../circle/invariants.js';
import { inspectClock } from '../clock/invariants.js';
import { inspectDinosaurActions } from '../dinosaur/in-battle.js';
import { inspectPlantFoodInBattle } from '../food/in-battle.js';
import { inspectWaveHealth } from '../health/invariants.js';
import { inspectMusic } from '../jam/in-battle.js';
import { inspectKings } from '../king/invariants.js';
import { inspectCoins } from '../loot/in-battle.js';
import { inspectLoss } from '../loss/invariants.js';
import { inspectNextWave } from '../next-wave/invariants.js';
import { inspectPipes } from '../pipes/invariants.js';
import { inspectPortals } from '../portals/invariants.js';
import { inspectRowsTaken } from '../rows/in-battle.js';
import { inspectRush } from '../rush/invariants.js';
import { inspectSmoke } from '../smoke/invariants.js';
import { inspectSpawning } from '../spawning/invariants.js';
import { inspectStrength } from '../strength/in-battle.js';
import { inspectVictory } from '../victory/invariants.js';
import { inspectLastMoments } from '../victory/last-moments.js';
import { playOfOutput, type PlayedOperation } from './probes.js';

type Inspector = (play: Play, seen: Inspection) => void;

const AT_A_WAVES_START = [inspectSpawning, inspectStrength, inspectRowsTaken, inspectCircle, inspectKings, inspectRush];
const REWARDS = [inspectPlantFoodInBattle, inspectCoins];

/** Causes come before what they would upset, so that the first finding is the likeliest fault. */
const WHOLE_BATTLE: readonly Inspector[] = [
  ...AT_A_WAVES_START,
  ...REWARDS,
  inspectMusic,
  inspectDinosaurActions,
  inspectPortals,
  inspectSmoke,
  inspectPipes,
  inspectWaveHealth,
  inspectClock,
  inspectNextWave,
  inspectLastMoments,
  inspectLoss,
  inspectVictory,
];

/** A small operation runs only some chapters, and is held to those alone. */
const INSPECTORS: Record<PlayedOperation, readonly Inspector[]> = {
  'battle.run': WHOLE_BATTLE,
  'clock.run': [inspectClock, inspectNextWave],
  'spawn.wave': [...AT_A_WAVES_START, ...REWARDS, inspectMusic, inspectWaveHealth],
  'rows.pick': [inspectRowsTaken],
  'king.place': [inspectKings],
  'circle.run': [inspectCircle],
  'rush.run': [inspectRush],
  'leader.run': [inspectStrength],
  'zombies.run': [inspectStrength, inspectRush, ...REWARDS, inspectLastMoments],
  'portal.run': [inspectPortals],
  'portal.queue': [inspectPortals],
  'portal.child': [inspectPortals],
  'smoke.run': [inspectSmoke],
  'pipe.run': [inspectPipes],
};

/** What a play breaks of the rules, whatever the draws and whatever it leaves out. A log is a whole battle. */
export function inspectPlay(play: Play, seen = new Inspection(), op: PlayedOperation = 'battle.run'): Inspection {
  for (const inspector of INSPECTORS[op]) inspector(play, seen);
  return seen;
}

function outcomeTold({ all }: Play): Output<'battle.run'>['outcome'] {
  if (all('won').length > 0) return 'victory';
  return all('lost').length > 0 ? 'loss' : 'stopped';
}

/** WIN-01 */
function inspectOutcome(play: Play, { outcome, time }: Output<'battle.run'>, seen: Inspection): void {
  const until = play.request!.until ?? DEFAULT_UNTIL;
  const told = outcomeTold(play);
  const stopsEarly = told === 'stopped' && play.isBefore(time, until);
  const expected = told === 'stopped' ? `victory, loss, or a stop at ${seconds(until)}` : `${told}, as its events say`;
  seen.insist('WIN-01', outcome === told && !stopsEarly, () =>
    breach('the outcome', expected, `${JSON.stringify(outcome)} at ${seconds(time)}`),
  );
}

export function inspectReply(op: PlayedOperation, input: unknown, output: unknown): { play: Play; seen: Inspection } {
  const play = playOfOutput(op, input, output);
  const seen = inspectPlay(play, new Inspection(), op);
  if (op === 'battle.run') inspectOutcome(play, output as Output<typeof op>, seen);
  return { play, seen };
}
