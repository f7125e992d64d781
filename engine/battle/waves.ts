import type { LootTag, Pipe, SmokeHole } from '../generation/level.js';
import { FLAG_ZOMBIE_LEVEL, flagSpacingOf } from '../generation/plan.js';
import { emit, type Board } from './board.js';
import { LOOT_CODES } from './drops.js';
import { createPortal, type PortalSite } from './portal.js';
import { named, runAction, type Action, type SpawnInstruction } from './spawn.js';

export interface PlayableWave {
  flag?: boolean;
  final?: boolean;
  plantFood?: number;
  zombies?: SpawnInstruction[];
  flagZombie?: string | null;
  jam?: string | null;
  dinos?: { type: string; row: number }[];
  portals?: PortalSite[];
}

/** A generated `Level`, or as much of one as was written by hand. */
export interface PlayableLevel {
  world: string;
  level?: number;
  flagSpacing?: number;
  waves: PlayableWave[];
  smokeHoles?: SmokeHole[];
  pipes?: Pipe[];
  loot?: LootTag[];
}

export interface InstalledWave {
  roster: Action;
  dinos: { type: string; row: number }[];
  portals: PortalSite[];
  /** Empty if the wave has no flag zombie. */
  flag: Action;
}

export function spacingOf(level: PlayableLevel): number {
  return level.flagSpacing ?? flagSpacingOf(level.waves.length);
}

/** The flag zombie has an action of its own, with no plant food. PLAN-11, PLAN-13, ROSTER-15, JAM-12, JAM-13 */
function installWave(wave: PlayableWave, number: number): InstalledWave {
  const { zombies = [], plantFood, jam, dinos = [], portals = [], flagZombie } = wave;
  return {
    roster: { zombies: named(number, zombies), plantFood, music: jam },
    dinos,
    portals,
    flag: { zombies: flagZombie ? [{ id: `${number}.flag`, type: flagZombie, level: FLAG_ZOMBIE_LEVEL }] : [] },
  };
}

/** Turns each wave into its actions, with the loot on its instructions. */
export function installWaves(level: PlayableLevel): InstalledWave[] {
  const waves = level.waves.map((wave, index) => installWave(wave, index + 1));
  for (const { wave, zombie, loot } of level.loot ?? []) {
    const { flag, roster } = waves[wave - 1]!;
    const holder = zombie === null ? flag.zombies[0] : roster.zombies[zombie];
    holder!.lootCode = LOOT_CODES[loot];
  }
  return waves;
}

/** PLAN-12, DINO-05, SPAWN-03, SPAWN-09 */
export function runWave(board: Board, wave: InstalledWave, marker: number, level: number): void {
  runAction(board, wave.roster, marker);
  for (const { type, row } of wave.dinos) emit(board, 'dinosaur', { type, row });
  for (const site of wave.portals) createPortal(board, site, level);
  runAction(board, wave.flag, marker);
}
