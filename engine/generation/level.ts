import type { FamilyName, WorldName } from '../data/catalog.js';

/** One zombie that a wave will create. Generated ones name no row, and so ask for a random one (ROSTER-15). */
export interface Instruction {
  type: string;
  level: number;
  leader: boolean;
}

export interface Wave {
  budget: number;
  flag: boolean;
  final: boolean;
  plantFood: number;
  zombies: Instruction[];
  flagZombie: string | null;
  jam: string | null;
  dinos: { type: string; row: number }[];
  portals: { family: FamilyName; row: number; column: number }[];
}

export interface SmokeHole {
  row: number;
  column: number;
  startTime: number;
  damage: number;
}

export interface Pipe {
  row: number;
  entryColumn: number;
  exitColumn: number;
  damage: number;
}

export type LootKind = 'silver' | 'gold' | 'diamond';

export interface LootTag {
  wave: number;
  /** Index into the wave's `zombies`, or null for its flag zombie. */
  zombie: number | null;
  loot: LootKind;
}

/** What one entry of the loot table keeps from level to level: `C`, `D` and `S` in LOOT-02. */
export interface LootRecord {
  id: string;
  played: number;
  nextDrop: number | null;
  nextScheduling: number;
}

export interface Level {
  world: WorldName;
  level: number;
  types: string[];
  flagSpacing: number;
  waves: Wave[];
  smokeHoles: SmokeHole[];
  pipes: Pipe[];
  /** These two are there only when loot was planned. */
  loot?: LootTag[];
  lootRecords?: LootRecord[];
}
