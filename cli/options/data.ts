import { Option, type Command } from 'commander';
import type { Overrides } from '../../engine/data/game.js';
import { BUNDLED, PROFILE_NAMES, type ProfileName, type Settings } from '../../engine/data/settings.js';
import { differences } from '../../files/game/differences.js';
import type { ModdedData } from '../../files/game/game-data.js';
import type { JsonNode } from '../../files/json-node.js';
import { overridesOf, type Data } from '../../harness/mods/mod.js';
import { call } from '../../protocol/oracle.js';
import { printNotes } from '../terminal.js';
import { repeated } from './parsers.js';

export interface DataOptions {
  profile?: ProfileName;
  /** A node is an object in pvz2-oracle.json. */
  gameData?: (string | JsonNode)[];
  settings?: string | JsonNode;
  /** What those files hold. They are read before the command's action runs. */
  fromFiles?: { modded?: ModdedData; settings?: Partial<Settings> };
}

/** The options that change the game's data. */
export function withDataOptions(command: Command): Command {
  return command
    .addOption(new Option('--profile <name>', 'the shared settings (default: bundled)').choices(PROFILE_NAMES))
    .option(
      '--game-data <file>',
      "one of the game's data files, or a gameData object, in a file or written out (repeatable)",
      repeated,
    )
    .option('--settings <file>', 'a JSON object of settings to override, in a file or written out')
    .hook('preAction', readDataFiles);
}

/** Some commands take several worlds, and some none. */
function soleWorld(command: Command): string | undefined {
  const worlds = [command.opts<{ world?: string | string[] }>().world ?? []].flat();
  return worlds.length === 1 ? worlds[0] : undefined;
}

async function readDataFiles(command: Command): Promise<void> {
  const { gameData, settings } = command.opts<DataOptions>();
  if (gameData === undefined && settings === undefined) return;
  const { readGameData } = await import('../../files/game/game-data.js');
  const { readSettings } = await import('../../files/game/plain-data.js');
  const modded = gameData && readGameData(gameData, soleWorld(command));
  const plain = settings === undefined ? undefined : readSettings(settings);
  command.setOptionValue('fromFiles', { modded, settings: plain?.settings });
  // Values that are each in range can still contradict one another, which the oracle refuses before a run starts.
  call('plan.waves', { level: 1, settings: overridesFrom(command.opts<DataOptions>()).settings ?? {} });
  printNotes([...(modded?.notes ?? []), ...(plain?.notes ?? [])]);
}

/** `--settings` wins over `--game-data`, and that over `--profile`. */
export function dataOf({ profile, fromFiles = {} }: DataOptions): Data {
  const { settings: sheet = {}, gameData } = fromFiles.modded ?? {};
  return { profile, settings: { ...differences(sheet, BUNDLED), ...fromFiles.settings }, gameData };
}

/** What differs from the bundled data. */
export function overridesFrom(options: DataOptions): Overrides {
  return overridesOf(dataOf(options));
}

/** The data options as they were given, for a command that repeats the run. */
export function dataArguments({ profile, gameData = [], settings }: DataOptions): string[] {
  return [
    ...(profile ? ['--profile', profile] : []),
    ...gameData.flatMap((file) => (typeof file === 'string' ? ['--game-data', file] : [])),
    ...(typeof settings === 'string' ? ['--settings', settings] : []),
  ];
}
