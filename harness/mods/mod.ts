import type { WorldName } from '../../engine/data/catalog.js';
import type { Overrides } from '../../engine/data/game.js';
import { BUNDLED, profileOverrides, type ProfileName } from '../../engine/data/settings.js';
import type { RuleId } from '../../engine/rule-id.js';
import { differences } from '../../files/game/differences.js';

/** The overrides lie over the profile. */
export interface Data extends Overrides {
  profile?: ProfileName;
}

export interface Waiver {
  rule: RuleId;
  reason?: string;
}

/** How a game differs on purpose. */
export interface Mod extends Data {
  /** The only worlds that it has. */
  worlds?: readonly WorldName[];
  waivers?: readonly Waiver[];
}

/** What differs from the bundled data. */
export function overridesOf({ profile = 'bundled', settings: own, gameData = {} }: Data): Overrides {
  const settings = differences({ ...profileOverrides(profile), ...own }, BUNDLED);
  return {
    ...(Object.keys(settings).length > 0 && { settings }),
    ...(Object.keys(gameData).length > 0 && { gameData }),
  };
}
