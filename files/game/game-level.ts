import { LAST_LEVEL } from '../../engine/generation/plan.js';
import { quoted } from '../../protocol/suggest.js';
import type { JsonNode } from '../json-node.js';
import { accountForRest } from './account.js';
import { readWave } from './game-wave.js';
import { HARMLESS } from './harmless.js';
import { Modules } from './modules.js';
import { readOwnRules } from './own-rules.js';
import { LevelReading, type KnownTypes } from './reading.js';
import type { LevelInFile, ShownLevel } from './shown-level.js';
import { LEVEL_KEY, levelName, VERSION, VERSION_KEY, worldOfStage } from './stages.js';
import { readPipes, readSmokeHoles } from './steam-items.js';
import { objectsOf, referenceIn, tableOf } from './table.js';
import { refuseTemplate } from './template.js';

const MANAGER_CLASS = 'WaveManagerProperties';

/** Reads one of the game's level files. Each part of it is read, is known not to matter, or is among the oddities. */
export function readGameLevel(root: JsonNode, known: KnownTypes): Omit<LevelInFile, 'file' | 'line' | 'format'> {
  const reading = new LevelReading(tableOf(objectsOf(root)), known);
  const definition = findDefinition(root, reading);
  const world = readWorld(definition, reading);
  const number = definition.optional(LEVEL_KEY)?.integer(1, LAST_LEVEL);
  const modules = new Modules(definition.field('Modules'), reading);
  const manager = findManager(definition, modules, reading);

  const holes = modules.takeAll('SmokePollutionModuleProperties');
  const hidesHoles = isOurFirstVersion(definition, levelName(world, number)) && holes.length === 0;
  const level: ShownLevel = {
    world,
    level: number,
    flagSpacing: manager.optional('FlagWaveInterval')?.integer(),
    waves: readWaves(manager, reading),
    smokeHoles: hidesHoles ? undefined : holes.flatMap((module) => readSmokeHoles(module, reading)),
    pipes: modules.takeAll('ManholePipelineModuleProperties').flatMap((module) => readPipes(module, reading)),
  };
  const own = readOwnRules(manager, modules);
  modules.noteRest();
  accountForRest(root, reading);
  return { level, own, oddities: reading.oddities, extraTypes: Object.fromEntries(reading.extraTypes) };
}

function findDefinition(root: JsonNode, { table, reached }: LevelReading): JsonNode {
  const definition =
    table.objects.find(({ objclass }) => objclass === 'LevelDefinition') ??
    root.refuse('no LevelDefinition, so this is not a level; settings and zombie data go after --game-data');
  reached.add(definition);
  definition.data.passOver(HARMLESS.definition);
  return definition.data;
}

function isOurFirstVersion(definition: JsonNode, ourName: string): boolean {
  const version = definition.optional(VERSION_KEY);
  if (version && version.integer() > VERSION)
    version.refuse(`the level has version ${version.integer()}, and this release reads up to version ${VERSION}`);
  return !version && definition.optional('Name')?.plain() === ourName;
}

function findManager(definition: JsonNode, modules: Modules, reading: LevelReading): JsonNode {
  const module = modules.takeFirst('WaveManagerModuleProperties');
  if (!module?.optional('WaveManagerProps')) refuseTemplate(definition, reading.table.objects);
  if (!module) {
    // The missing module may be the one with the waves, and following it says so.
    if (modules.dangling[0]) reading.follow(modules.dangling[0]);
    return definition.refuse('the level has no waves: none of its Modules is a WaveManagerModuleProperties');
  }
  const dynamic = module.optional('DynamicZombies')?.items() ?? [];
  if (dynamic.some((entry) => entry.optional('ZombiePool')?.items().length))
    reading.note({ kind: 'dynamic-zombies', text: 'DynamicZombies adds zombies that the waves do not list' });
  module.passOver(['DynamicZombies']);
  const { objclass, data } = reading.follow(module.field('WaveManagerProps'));
  if (objclass !== MANAGER_CLASS) {
    const text = `${quoted(data.name)} is a ${quoted(objclass)}, and is read as a ${MANAGER_CLASS}`;
    reading.note({ kind: 'unread', line: data.line, text });
  }
  return data;
}

function readWorld(definition: JsonNode, reading: LevelReading): ShownLevel['world'] {
  const stage = definition.optional('StageModule');
  if (!stage) return undefined;
  const { alias } = referenceIn(stage);
  const world = worldOfStage(alias);
  if (!world) reading.note({ kind: 'stage', text: `the stage ${quoted(alias)} is none of the 16 Endless worlds` });
  return world;
}

function readWaves(manager: JsonNode, reading: LevelReading): ShownLevel['waves'] {
  const waves = manager
    .field('Waves')
    .items()
    .map((actions, index) => readWave(actions, index + 1, reading));
  const stated = manager.optional('WaveCount')?.integer() ?? waves.length;
  if (stated !== waves.length)
    reading.note({ kind: 'wave-count', text: `WaveCount is ${stated}, but Waves lists ${waves.length}` });
  // A file that never mentions plant food may have left it out. One that does has none in its other waves.
  if (waves.some((wave) => wave.plantFood !== undefined)) for (const wave of waves) wave.plantFood ??= 0;
  return waves;
}
