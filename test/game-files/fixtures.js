import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '../support/cli.js';

/** Writes text, bytes or a JSON value to a file that lasts until the test ends. */
export function saved(content, name = 'file.json') {
  const path = join(scratchFolder(), name);
  writeFileSync(
    path,
    typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content, null, 1),
  );
  return path;
}

export const example = (name) => join(import.meta.dirname, '..', 'fixtures', 'game-files', `${name}.json`);

export const object = (alias, objclass, objdata) => ({ aliases: [alias], objclass, objdata });
export const gameFile = (...objects) => ({ version: 1, objects });
export const spawn = (alias, objdata) => object(alias, 'SpawnZombiesJitteredWaveActionProps', objdata);
export const zombie = (id, fields) => ({ Type: `RTID(${id}@ZombieTypes)`, ...fields });

/** `waves` lists the aliases of each wave's actions. */
export function levelFile(waves, objects, { stage = 'West', count = waves.length, modules = [], manager } = {}) {
  return gameFile(
    {
      objclass: 'LevelDefinition',
      objdata: {
        Name: '无尽',
        LevelNumber: 3,
        StageModule: `RTID(${stage}Stage@LevelModules)`,
        Modules: ['RTID(M@CurrentLevel)', ...modules],
      },
    },
    object('M', 'WaveManagerModuleProperties', { WaveManagerProps: 'RTID(P@CurrentLevel)' }),
    object('P', 'WaveManagerProperties', {
      WaveCount: count,
      FlagWaveInterval: 2,
      ...manager,
      Waves: waves.map((aliases) => aliases.map((alias) => `RTID(${alias}@CurrentLevel)`)),
    }),
    ...objects,
  );
}
