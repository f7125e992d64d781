import { familyOf, typeOf, type Catalog } from '../data/catalog.js';
import type { LootTag, Pipe, SmokeHole } from '../generation/level.js';
import { FLAG_ZOMBIE_LEVEL, flagSpacingOf } from '../generation/plan.js';
import { demand, limit } from '../refusal.js';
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

export const MAX_ZOMBIES = 20_000;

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

/** The clock goes by the spacing and the count of waves, so a mark that says otherwise would mislead. */
function checkMarks(level: PlayableLevel): void {
  const spacing = spacingOf(level);
  level.waves.forEach(({ flag, final }, index) => {
    const number = index + 1;
    demand(
      flag !== (number % spacing !== 0),
      `wave ${number} has "flag": ${flag}, against a flagSpacing of ${spacing}`,
    );
    const count = level.waves.length;
    demand(final !== (number !== count), `wave ${number} of ${count} has "final": ${final}`);
  });
}

/** Turns each wave into its actions, with the loot on its instructions. */
export function installWaves(level: PlayableLevel): InstalledWave[] {
  checkMarks(level);
  const waves = level.waves.map((wave, index) => installWave(wave, index + 1));
  level.loot?.forEach(({ wave, zombie, loot }, index) => {
    const { flag, roster } = waves[wave - 1] ?? {};
    const holder = zombie === null ? flag?.zombies[0] : roster?.zombies[zombie];
    demand(holder !== undefined, `loot[${index}] names no zombie of the level`);
    holder.lootCode = LOOT_CODES[loot];
  });
  return waves;
}

/** The IDs of all that the level can create. An unknown type is refused here, before the battle starts. */
export function zombieIdsOf(catalog: Catalog, waves: readonly InstalledWave[]): Set<string> {
  const instructions = waves.flatMap(({ roster, flag }) => [...roster.zombies, ...flag.zombies]);
  for (const { type } of instructions) typeOf(catalog, type);
  const children = waves
    .flatMap(({ portals }) => portals)
    .flatMap(({ family }, portal) => familyOf(catalog, family).map((_, child) => `p${portal + 1}.${child + 1}`));
  const ids = new Set([...instructions.map(({ id }) => id), ...children]);
  limit(ids.size, MAX_ZOMBIES, 'zombies in one battle');
  return ids;
}

/** PLAN-12, DINO-05, SPAWN-03, SPAWN-09 */
export function runWave(board: Board, wave: InstalledWave, marker: number, level: number): void {
  runAction(board, wave.roster, marker);
  for (const { type, row } of wave.dinos) emit(board, 'dinosaur', { type, row });
  for (const site of wave.portals) createPortal(board, site, level);
  runAction(board, wave.flag, marker);
}
