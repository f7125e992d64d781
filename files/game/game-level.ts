import type { Catalog } from '../../engine/data/catalog.js';
import type { ZombieType } from '../../engine/data/zombie-type.js';
import type { Pipe } from '../../engine/generation/level.js';
import { LAST_LEVEL } from '../../engine/generation/plan.js';
import { quoted } from '../../protocol/suggest.js';
import { readWave, type LevelReading } from './game-wave.js';
import type { JsonNode } from '../json-node.js';
import type { LevelInFile } from './shown-level.js';
import { LEVEL_KEY, worldOfStage } from './stages.js';
import { CURRENT_LEVEL, firstOfClass, follow, objectsOf, referenceIn, tableOf } from './table.js';

export interface KnownTypes {
  catalog: Catalog;
  /** Looks for a type that the catalog lacks in the user's data files. */
  declaredType?: (id: string) => ZombieType | undefined;
}

/** Reads one of the game's level files. */
export function readGameLevel(
  root: JsonNode,
  known: KnownTypes,
): Pick<LevelInFile, 'level' | 'oddities' | 'extraTypes'> {
  const table = tableOf(objectsOf(root));
  const reading: LevelReading = { ...known, table, oddities: [], extraTypes: new Map() };
  const definition =
    firstOfClass(table.objects, 'LevelDefinition') ??
    root.refuse('no LevelDefinition, so this is not a level; settings and zombie data go after --game-data');
  const modules = definition
    .field('Modules')
    .items()
    .filter((module) => referenceIn(module).table === CURRENT_LEVEL)
    .map((module) => follow(module, table));
  const waveModule =
    firstOfClass(modules, 'WaveManagerModuleProperties') ??
    definition.refuse('the level has no waves: none of its Modules is a WaveManagerModuleProperties');
  const manager = follow(waveModule.field('WaveManagerProps'), table).data;

  const level = {
    world: readWorld(definition, reading),
    level: definition.optional(LEVEL_KEY)?.integer(1, LAST_LEVEL),
    flagSpacing: manager.optional('FlagWaveInterval')?.integer(),
    waves: readWaves(manager, reading),
    pipes: modules
      .filter(({ objclass }) => objclass === 'ManholePipelineModuleProperties')
      .flatMap(({ data }) => readPipes(data, reading)),
  };
  const dynamic = waveModule.optional('DynamicZombies')?.items() ?? [];
  if (dynamic.some((entry) => entry.optional('ZombiePool')?.items().length)) {
    reading.oddities.push({ kind: 'dynamic-zombies', text: 'DynamicZombies adds zombies that the waves do not list' });
  }
  return { level, oddities: reading.oddities, extraTypes: Object.fromEntries(reading.extraTypes) };
}

function readWorld(definition: JsonNode, { oddities }: LevelReading): LevelInFile['level']['world'] {
  const stage = definition.optional('StageModule');
  if (!stage) return undefined;
  const { alias } = referenceIn(stage);
  const world = worldOfStage(alias);
  if (!world) oddities.push({ kind: 'stage', text: `the stage ${quoted(alias)} is none of the 16 Endless worlds` });
  return world;
}

function readWaves(manager: JsonNode, reading: LevelReading): LevelInFile['level']['waves'] {
  const waves = manager
    .field('Waves')
    .items()
    .map((actions, index) => readWave(actions, index + 1, reading));
  const stated = manager.optional('WaveCount')?.integer() ?? waves.length;
  if (stated !== waves.length) {
    reading.oddities.push({ kind: 'wave-count', text: `WaveCount is ${stated}, but Waves lists ${waves.length}` });
  }
  // A file that never mentions plant food may have left it out. One that does has none in its other waves.
  if (waves.some((wave) => wave.plantFood !== undefined)) for (const wave of waves) wave.plantFood ??= 0;
  return waves;
}

function readPipes(module: JsonNode, { oddities }: LevelReading): Pipe[] {
  return (module.optional('PipelineList')?.items() ?? []).map((pipe) => {
    const row = pipe.field('StartY').integer();
    const exitRow = pipe.field('EndY').integer();
    if (exitRow !== row) oddities.push({ kind: 'bent-pipe', text: `a pipe leads from row ${row} to row ${exitRow}` });
    return {
      row,
      entryColumn: pipe.field('StartX').integer(),
      exitColumn: pipe.field('EndX').integer(),
      damage: module.field('DamagePerSecond').number(),
    };
  });
}
