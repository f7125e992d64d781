import { Option, type Command } from 'commander';
import type { WorldName } from '../engine/data/catalog.js';
import type { Overrides } from '../engine/data/game.js';
import { PROFILE_NAMES, profileOverrides, type ProfileName } from '../engine/data/settings.js';
import { LAST_LEVEL } from '../engine/generation/plan.js';
import type { Input } from '../protocol/operations.js';
import { wholeNumber } from './options.js';

export interface DataOptions {
  profile?: ProfileName;
}

export interface LevelOptions extends DataOptions {
  world: WorldName;
  level: number;
  seed: number;
}

export const worldOption = (): Option => new Option('--world <name>', 'one of the 16 worlds, such as egypt');

export const levelOption = (): Option =>
  new Option('--level <n>', `the displayed level, 1 to ${LAST_LEVEL}`).argParser(wholeNumber(1, LAST_LEVEL));

/** The options that change the game's data. */
export function withDataOptions(command: Command): Command {
  return command.addOption(
    new Option('--profile <name>', 'the shared settings (default: bundled)').choices(PROFILE_NAMES),
  );
}

export function overridesFrom({ profile = 'bundled' }: DataOptions): Overrides {
  const settings = profileOverrides(profile);
  return Object.keys(settings).length > 0 ? { settings } : {};
}

export function levelRequest(options: LevelOptions): Input<'level.generate'> {
  const { world, level, seed } = options;
  return {
    world,
    level,
    streams: { designer: { seed }, materializer: { seed }, global: { seed } },
    ...overridesFrom(options),
  };
}
