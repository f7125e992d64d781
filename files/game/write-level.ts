import { ENDLESS_PLANKS } from '../../engine/battle/rows.js';
import type { Level, Wave } from '../../engine/generation/level.js';
import { STANDARD_MODULES } from './harmless.js';
import {
  ENDLESS_PORTAL,
  LEVEL_KEY,
  levelName,
  PIPE_SECONDS_PER_COLUMN,
  SMOKE_ITEM,
  stageOf,
  VERSION,
  VERSION_KEY,
} from './stages.js';
import { CURRENT_LEVEL, rtid } from './table.js';

interface Entry {
  aliases: [string];
  objclass: string;
  objdata: object;
}

const entry = (alias: string, objclass: string, objdata: object): Entry => ({ aliases: [alias], objclass, objdata });
const referenceTo = ({ aliases }: Entry): string => rtid(aliases[0], CURRENT_LEVEL);

/** A level in the game's own format. */
export function gameFileOf(level: Level): object {
  const actions = level.waves.map((wave, index) => actionsOf(wave, `Wave${index + 1}`));
  const manager = entry('WaveManagerProps', 'WaveManagerProperties', {
    WaveCount: level.waves.length,
    FlagWaveInterval: level.flagSpacing,
    Waves: actions.map((ofWave) => ofWave.map(referenceTo)),
  });
  const modules = [
    entry('SeedBank', 'SeedBankProperties', { SelectionMethod: 'chooser' }),
    entry('Waves', 'WaveManagerModuleProperties', { WaveManagerProps: referenceTo(manager) }),
    ...(level.world === 'pirate' ? [entry('Planks', 'PiratePlankProperties', { PlankRows: ENDLESS_PLANKS })] : []),
    ...smokeModules(level),
    ...pipeModules(level),
  ];
  const definition = {
    objclass: 'LevelDefinition',
    objdata: {
      [LEVEL_KEY]: level.level,
      [VERSION_KEY]: VERSION,
      Name: levelName(level.world, level.level),
      StageModule: rtid(stageOf(level.world), 'LevelModules'),
      Modules: [...STANDARD_MODULES.map((name) => rtid(name, 'LevelModules')), ...modules.map(referenceTo)],
    },
  };
  return { version: 1, objects: [definition, ...modules, manager, ...actions.flat()] };
}

/** What this level loses in the game's format. */
export function lostInGameFile({ waves }: Level): string[] {
  const leaderWave = waves.findIndex((wave) => wave.zombies.some((zombie) => zombie.leader));
  return [
    ...(leaderWave >= 0 ? [`the leader mark in wave ${leaderWave + 1} (written as an ordinary zombie)`] : []),
    'the budgets',
    'the list of selected types',
    'flag zombies (the game adds its own)',
  ];
}

function actionsOf(wave: Wave, prefix: string): Entry[] {
  return [
    entry(`${prefix}Zombies`, 'SpawnZombiesJitteredWaveActionProps', {
      AdditionalPlantfood: wave.plantFood,
      ...(wave.jam !== null && { NotificationEvents: [wave.jam] }),
      // No Row: each asks for a random one (ROSTER-15).
      Zombies: wave.zombies.map(({ type, level }) => ({ Type: rtid(type, 'ZombieTypes'), Level: level })),
    }),
    ...wave.dinos.map(({ type, row }, index) =>
      entry(`${prefix}Dino${index + 1}`, 'DinoWaveActionProps', { DinoType: type, DinoRow: row }),
    ),
    ...wave.portals.map(({ family, row, column }, index) =>
      entry(`${prefix}Portal${index + 1}`, 'SpawnModernPortalsWaveActionProps', {
        PortalType: ENDLESS_PORTAL + family,
        PortalRow: row,
        PortalColumn: column,
      }),
    ),
  ];
}

/** A generated level's holes all have one damage (STEAM-06). */
function smokeModules({ smokeHoles }: Level): Entry[] {
  if (!smokeHoles[0]) return [];
  return [
    entry('SmokeHoles', 'SmokePollutionModuleProperties', {
      GridItem: SMOKE_ITEM,
      Damage: smokeHoles[0].damage,
      SmokeManholeList: smokeHoles.map(({ row, column, startTime }) => ({
        GridColumn: column,
        GridRow: row,
        StartTime: startTime,
      })),
    }),
  ];
}

/** A generated level's pipes all have one damage (STEAM-06). */
function pipeModules({ pipes }: Level): Entry[] {
  if (!pipes[0]) return [];
  return [
    entry('Pipes', 'ManholePipelineModuleProperties', {
      OperationTimePerGrid: PIPE_SECONDS_PER_COLUMN,
      DamagePerSecond: pipes[0].damage,
      PipelineList: pipes.map(({ row, entryColumn, exitColumn }) => ({
        StartX: entryColumn,
        StartY: row,
        EndX: exitColumn,
        EndY: row,
      })),
    }),
  ];
}
