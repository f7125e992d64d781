import type { WorldName } from '../../engine/data/catalog.js';
import type { ZombieType } from '../../engine/data/zombie-type.js';
import type { Pipe, SmokeHole } from '../../engine/generation/level.js';

export interface ShownZombie {
  type: string;
  level?: number;
  leader?: boolean;
  /** Zero-based, where the file fixes it. */
  row?: number;
}

export interface ShownWave {
  budget?: number;
  flag?: boolean;
  final?: boolean;
  plantFood?: number;
  zombies: ShownZombie[];
  flagZombie?: string | null;
  jam?: string | null;
  dinos?: { type: string; row: number }[];
  portals?: { family: string; row: number; column: number }[];
}

/**
 * As much of a `Level` as a file shows: a field that is absent is unknown, and is never filled in. The values have the
 * right kinds, and need not be ones that the game could produce.
 */
export interface ShownLevel {
  world?: WorldName;
  level?: number;
  types?: string[];
  flagSpacing?: number;
  waves: ShownWave[];
  smokeHoles?: SmokeHole[];
  pipes?: Pipe[];
  loot?: { wave: number; zombie: number | null; loot: string }[];
}

/** Something in a game file that a generated level never has, and that a `Level` has no field for. */
export interface Oddity {
  kind:
    | 'stage'
    | 'wave-count'
    | 'unknown-action'
    | 'several-spawns'
    | 'several-musics'
    | 'custom-type'
    | 'dynamic-zombies'
    | 'other-portal'
    | 'bent-pipe';
  /** One-based. */
  wave?: number;
  text: string;
}

export interface LevelInFile {
  file: string;
  /** Where the level starts. */
  line: number;
  format: 'level' | 'game';
  level: ShownLevel;
  oddities: Oddity[];
  /** Fields of a `Level` that mean nothing to us: someone's own additions, or slips. */
  unread?: string[];
  /** The types that it uses and the catalog lacks: its own, and those found in the user's data files. */
  extraTypes: Record<string, ZombieType>;
}
