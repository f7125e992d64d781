import type { Settings } from '../../engine/data/settings.js';
import { LIMITS } from '../../protocol/limits.js';
import { overrideSchemas, readFields } from '../by-schema.js';
import type { JsonNode } from '../json-node.js';
import type { Modules } from './modules.js';
import type { OwnRules } from './shown-level.js';

export const LOSS_CLASS = 'ZombiesAteYourBrainsProperties';

/** What a level's wave manager and modules set for its battle. CLOCK-01, CLOCK-05, HEALTH-05, ROW-05, PLAN-12 */
export function readOwnRules(manager: JsonNode, modules: Modules): OwnRules {
  const seconds = (key: string): number | undefined => manager.optional(key)?.number(0, LIMITS.battleSeconds);
  const conveyor = modules.takeFirst('ConveyorSeedBankProperties');
  // Its fields say which plants it brings.
  conveyor?.passOver();
  const planks = modules.takeFirst('PiratePlankProperties');
  const settings = new Map<string, JsonNode | undefined>([
    ['HugeWaveDelay', manager.optional('ZombieCountDownHugeWaveDelay')],
    ['MinNextWaveHealthPercentage', manager.optional('MinNextWaveHealthPercentage')],
    ['MaxNextWaveHealthPercentage', manager.optional('MaxNextWaveHealthPercentage')],
    ['ZombieWinPositionX', modules.takeFirst(LOSS_CLASS)?.optional('ZombieWinPositionX')],
  ] satisfies [keyof Settings, unknown][]);
  return {
    countdown: seconds('ZombieCountDownFirstWaveSecs'),
    conveyor: conveyor !== undefined,
    conveyorCountdown: seconds('ZombieCountDownFirstWaveConveyorSecs'),
    planks:
      planks &&
      [
        ...new Set(
          planks
            .optional('PlankRows')
            ?.items()
            .map((row) => row.integer(0, 4)),
        ),
      ].sort(),
    suppressesFlagZombie: manager.optional('SuppressFlagZombie')?.boolean(),
    settings: readFields(overrideSchemas().settings, (key) => settings.get(key)),
  };
}
