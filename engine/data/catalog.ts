import { UnknownName } from '../refusal.js';
import bundled from './catalog.json' with { type: 'json' };
import { withDefaults, type ZombieType } from './zombie-type.js';

export interface World {
  basic: string;
  flag: string;
  /** Declared by the world's generator, and never read (PLAN-05). */
  localWaveIncrement: number;
  pool: string[];
}

/** Changes to the catalog. A world or a zombie type keeps the fields that are not named; a family is replaced whole. */
export interface GameData {
  worlds?: Partial<Record<string, Partial<World>>>;
  portalFamilies?: Partial<Record<string, string[]>>;
  zombies?: Partial<Record<string, Partial<ZombieType>>>;
}

export interface Catalog {
  worlds: ReadonlyMap<string, World>;
  portalFamilies: ReadonlyMap<string, string[]>;
  zombies: ReadonlyMap<string, ZombieType>;
}

export type WorldName = keyof typeof bundled.worlds;
export type FamilyName = keyof typeof bundled.portalFamilies;
export type Designer = 'jam' | 'dinosaur' | 'modern' | 'steam';

export const WORLD_NAMES = Object.keys(bundled.worlds) as readonly WorldName[];
/** In the order that MODERN-09 fixes. */
export const FAMILY_NAMES = Object.keys(bundled.portalFamilies) as readonly FamilyName[];

const BUNDLED_CATALOG: Catalog = {
  worlds: new Map(Object.entries(bundled.worlds)),
  portalFamilies: new Map(Object.entries(bundled.portalFamilies)),
  zombies: new Map(Object.entries(bundled.zombies).map(([id, declared]) => [id, withDefaults(declared)])),
};

export function catalogWith(changes?: GameData): Catalog {
  if (!changes) return BUNDLED_CATALOG;
  const worlds = new Map(BUNDLED_CATALOG.worlds);
  const portalFamilies = new Map(BUNDLED_CATALOG.portalFamilies);
  const zombies = new Map(BUNDLED_CATALOG.zombies);
  const catalog = { worlds, portalFamilies, zombies };

  for (const [id, change] of Object.entries(changes.zombies ?? {})) {
    zombies.set(id, withDefaults({ ...zombies.get(id), ...change }));
  }
  for (const [name, change] of Object.entries(changes.worlds ?? {})) {
    const world = { ...worldOf(catalog, name), ...change };
    for (const id of [world.basic, world.flag, ...world.pool]) typeOf(catalog, id);
    worlds.set(name, world);
  }
  for (const [name, slots] of Object.entries(changes.portalFamilies ?? {})) {
    for (const id of slots!) typeOf(catalog, id);
    portalFamilies.set(name, slots!);
  }
  return catalog;
}

function lookUp<T>(entries: ReadonlyMap<string, T>, name: string, what: string): T {
  const entry = entries.get(name);
  if (!entry) throw new UnknownName(what, name, [...entries.keys()]);
  return entry;
}

/** DATA-01 */
export function worldOf(catalog: Catalog, name: string): World {
  return lookUp(catalog.worlds, name, 'world');
}

export function typeOf(catalog: Catalog, id: string): ZombieType {
  return lookUp(catalog.zombies, id, 'zombie type');
}

export function familyOf(catalog: Catalog, name: string): string[] {
  return lookUp(catalog.portalFamilies, name, 'portal family');
}

const DESIGNERS: Partial<Record<string, Designer>> = {
  eighties: 'jam',
  dino: 'dinosaur',
  modern: 'modern',
  steam: 'steam',
};

/** DATA-01 */
export function designerOf(world: string): Designer | null {
  return DESIGNERS[world] ?? null;
}
