import type { WorldName } from '../../engine/data/catalog.js';
import type { Settings } from '../../engine/data/settings.js';
import type { ZombieType } from '../../engine/data/zombie-type.js';
import type { Pipe, SmokeHole } from '../../engine/generation/level.js';
import type { Range } from '../../engine/random/draws.js';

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
  /** For a log, whose carriers show only bounds on the plant food. */
  plantFoodBounds?: Range;
  zombies: ShownZombie[];
  /** It may hold more zombies than these, as when a log stops in it or before it. */
  isPartial?: boolean;
  flagZombie?: string | null;
  jam?: string | null;
  dinos?: { type: string; row: number }[];
  portals?: { family: string; row: number; column: number }[];
}

/** The game's files may leave the damage out. */
export type ShownItem<Item> = Omit<Item, 'damage'> & { damage?: number };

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
  /** Each wave's zombies were noted in any order, as from a video. */
  isUnordered?: boolean;
  smokeHoles?: ShownItem<SmokeHole>[];
  pipes?: ShownItem<Pipe>[];
  loot?: { wave: number; zombie: number | null; loot: string }[];
}

/** What a level in the game's format sets for its own battle. */
export interface OwnRules {
  countdown?: number;
  conveyor?: boolean;
  /** It counts only with a conveyor. */
  conveyorCountdown?: number;
  planks?: number[];
  suppressesFlagZombie?: boolean;
  settings: Partial<Settings>;
}

/** Something in a file that a `Level` has no field for, or that is not read as it stands. */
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
    | 'bent-pipe'
    | 'unread';
  /** One-based. */
  wave?: number;
  line?: number;
  text: string;
}

export interface LevelInFile {
  file: string;
  /** Where the level starts. */
  line: number;
  format: 'level' | 'game';
  level: ShownLevel;
  oddities: Oddity[];
  own?: OwnRules;
  /** The types that it uses and the catalog lacks: its own, and those found in the user's data files. */
  extraTypes: Record<string, ZombieType>;
}
