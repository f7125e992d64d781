// Which worlds a request needs, for an implementation that has only some of them.
import { catalogWith, WORLD_NAMES, type WorldName } from '../engine/data/catalog.js';
import type { Overrides } from '../engine/data/game.js';

export const OTHER_WORLD = 'needs a world that it does not have';

/** The operations, and the fields of a level, that only one world has a use for. */
const OPERATIONS_OF: Partial<Record<WorldName, RegExp>> = {
  eighties: /^jam\./,
  dino: /^dino\./,
  modern: /^(modern\.|portal\.|data\.family$)/,
  steam: /^(steam|smoke|pipe)\./,
};
const FIELD_WORLDS = new Map<string, WorldName>([
  ['jam', 'eighties'],
  ['dinos', 'dino'],
  ['portals', 'modern'],
  ['smokeHoles', 'steam'],
  ['pipes', 'steam'],
]);

/** These name types of the catalog. A roster's `id` is only a label, as its cost and weight come with it. */
const TYPE_FIELDS = ['type', 'types', 'flagZombie', 'pool', 'basic', 'flag'];

export function isOperationOf(worlds: readonly WorldName[] = WORLD_NAMES, op: string): boolean {
  if (op === 'data.worlds') return WORLD_NAMES.every((world) => worlds.includes(world));
  return WORLD_NAMES.every((world) => worlds.includes(world) || !OPERATIONS_OF[world]?.test(op));
}

/** The types that only other worlds have. One that no world lists, such as a thrown Imp, is not among them. */
export function typesOutside(worlds: readonly WorldName[], { gameData }: Overrides = {}): Set<string> {
  const catalog = catalogWith(gameData);
  const typesOf = (name: WorldName): string[] => {
    const { basic, flag, pool } = catalog.worlds.get(name)!;
    return [basic, flag, ...pool, ...(name === 'modern' ? [...catalog.portalFamilies.values()].flat() : [])];
  };
  const own = new Set(worlds.flatMap(typesOf));
  return new Set(WORLD_NAMES.flatMap(typesOf).filter((type) => !own.has(type)));
}

/** Whether these worlds are all that a request needs. */
export function isWithin(worlds: readonly WorldName[], op: string, input: object, runsOn?: Overrides): boolean {
  const foreignTypes = typesOutside(worlds, runsOn);
  const lacks = (world: unknown): boolean => !worlds.includes(world as WorldName);

  function isForeign(value: unknown, field: string): boolean {
    if (value === null || value === undefined) return false;
    if (Array.isArray(value)) return value.some((entry) => isForeign(entry, field));
    if (field === 'world') return lacks(value);
    if (FIELD_WORLDS.has(field) && lacks(FIELD_WORLDS.get(field))) return true;
    if (typeof value === 'object') return Object.entries(value).some(([name, inner]) => isForeign(inner, name));
    return TYPE_FIELDS.includes(field) && foreignTypes.has(value as string);
  }

  function changesOthers({ gameData }: Overrides): boolean {
    const { worlds = {}, zombies = {}, portalFamilies } = gameData ?? {};
    if (portalFamilies && lacks('modern')) return true;
    return Object.keys(worlds).some(lacks) || Object.keys(zombies).some((type) => foreignTypes.has(type));
  }

  return isOperationOf(worlds, op) && !isForeign(input, '') && !changesOthers(input);
}
