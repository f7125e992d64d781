import { DEFAULT_UNTIL } from '../../../engine/battle/battle.js';
import { installWaves, spacingOf } from '../../../engine/battle/waves.js';
import type { Input, Output } from '../../../protocol/operations.js';
import type { Play } from '../../judge/play/play.js';
import { impliedCircle, impliedHarm, impliedOutcome } from './implied.js';
import { merged, playOfReply, type Told } from './replies.js';

/** A reply to `battle.run` as a play. */
export function playOfBattle(input: Input<'battle.run'>, output: Output<'battle.run'>): Play {
  const { level } = input;
  const waves = installWaves(level);
  const actions = waves.flatMap(({ roster, flag }, marker) => [
    { action: roster, wave: marker + 1, marker, isFlag: false },
    { action: flag, wave: marker + 1, marker, isFlag: true },
  ]);
  const request = { ...input, waves, actions };
  const told = [...(output.events as Told[]), ...impliedOutcome(output)];
  const implied = [...impliedHarm(request, told), ...impliedCircle(request, told)];
  return playOfReply(request, merged(told, implied), {
    end: Math.min(output.time, input.until ?? DEFAULT_UNTIL),
    world: level.world,
    level: level.level ?? 1,
    plan: { waveCount: waves.length, flagSpacing: spacingOf(level) },
    holes: level.smokeHoles ?? [],
    pipes: level.pipes ?? [],
    survivors: output.zombies,
    implied: output.blockers.clock ? ['finished'] : [],
  });
}
