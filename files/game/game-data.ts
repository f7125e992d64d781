import { catalogWith, FAMILY_NAMES, type GameData } from '../../engine/data/catalog.js';
import type { Settings } from '../../engine/data/settings.js';
import type { ZombieType } from '../../engine/data/zombie-type.js';
import { quoted, suggestion } from '../../protocol/suggest.js';
import { overrideSchemas, readFields } from '../by-schema.js';
import { differences, isSameAsFloat32 } from './differences.js';
import { valueIn } from '../json-file.js';
import { firstOfClass, follow, isGameFile, objectsOf, tableOf, type GameObject, type Table } from './table.js';
import { readZombieType, refuseUnknownType } from './zombie-types.js';

/** What a modder's `PropertySheets.json` and `ZombieTypes.json` change. */
export interface ModdedData {
  settings: Partial<Settings>;
  gameData: GameData;
  /** Any type that the files declare, in the catalog or not. */
  declaredType: (id: string) => ZombieType | undefined;
  notes: string[];
}

const SHARED_SHEET = 'DangerRoomPropertySheet';
const FAMILY_PREFIX = 'griditemzombieportal_dangerroom_';
const catalog = catalogWith();

const isType = ({ objclass }: GameObject): boolean => objclass === 'ZombieType';

/** Files are told apart by what they hold, not by their names or order. */
export function readGameData(files: readonly string[]): ModdedData {
  const objects = files.flatMap(dataObjectsIn);
  const types = tableOf(objects.filter(isType));
  const sheets = tableOf(objects.filter((object) => !isType(object)));
  const hasSheets = sheets.objects.some(({ objclass }) =>
    /^Zombie.*(Props|Sheet)$|^DangerRoomPropertySheet$/.test(objclass),
  );
  const declaredType = (id: string): ZombieType | undefined => {
    const declaration = types.byAlias.get(id)?.data;
    const known = catalog.zombies.get(id);
    if (!declaration || (!hasSheets && !known)) return undefined;
    return readZombieType(
      declaration,
      hasSheets ? follow(declaration.field('Properties'), sheets).data : undefined,
      known,
    );
  };

  const portalFamilies = changedFamilies(sheets, declaredType);
  const zombies = changedTypes([...catalog.zombies.keys(), ...Object.values(portalFamilies).flat()], declaredType);
  const shared = firstOfClass(sheets.objects, SHARED_SHEET);
  const notes = [];
  if (types.objects.length === 0) notes.push('zombie values stay as bundled: reading them needs ZombieTypes.json too');
  else if (!hasSheets)
    notes.push('only ZombieClass and HastyOnStart are read: the other values need PropertySheets.json too');
  return {
    settings: readFields(overrideSchemas().settings, (key) => shared?.optional(key)),
    gameData: withoutEmpty({ portalFamilies, zombies }),
    declaredType,
    notes,
  };
}

/** A plain object of settings. Unlike the game's sheet, it holds nothing else, so an unknown name is a mistake. */
export function readSettings(file: string): Partial<Settings> {
  const root = valueIn(file).named('the settings');
  if (isGameFile(root)) root.refuse("this is one of the game's files, which go after --game-data");
  const schemas = overrideSchemas().settings;
  const names = Object.keys(schemas);
  for (const key of root.keys().filter((name) => !names.includes(name))) {
    (root.optional(key) ?? root).refuse(`unknown setting ${quoted(key)}${suggestion(key, names)}`);
  }
  return readFields(schemas, (key) => root.optional(key));
}

function dataObjectsIn(file: string): GameObject[] {
  const root = valueIn(file);
  if (!isGameFile(root))
    root.refuse('not one of the game\'s files: it has no "objects"; plain overrides go after --settings');
  const objects = objectsOf(root);
  if (firstOfClass(objects, 'LevelDefinition'))
    root.refuse('this is a level, not PropertySheets.json or ZombieTypes.json');
  return objects;
}

function changedFamilies(sheets: Table, declaredType: ModdedData['declaredType']): Record<string, string[]> {
  const changed: Record<string, string[]> = {};
  for (const family of FAMILY_NAMES) {
    const portal = sheets.objects.find(({ aliases }) =>
      aliases.some((alias) => alias.toLowerCase() === FAMILY_PREFIX + family),
    );
    const slots = portal?.data
      .field('ZombieTypesToSpawn')
      .items()
      .map((slot) => {
        const name = slot.field('ZombieTypeName');
        const id = name.text();
        return catalog.zombies.has(id) || declaredType(id) ? id : refuseUnknownType(name, id, catalog);
      });
    if (slots && !isSameAsFloat32(slots, catalog.portalFamilies.get(family))) changed[family] = slots;
  }
  return changed;
}

function changedTypes(ids: string[], declaredType: ModdedData['declaredType']): Record<string, Partial<ZombieType>> {
  return withoutEmpty(
    Object.fromEntries(ids.map((id) => [id, differences(declaredType(id) ?? {}, catalog.zombies.get(id) ?? {})])),
  );
}

function withoutEmpty<Entries extends Record<string, object>>(entries: Entries): Entries {
  return Object.fromEntries(Object.entries(entries).filter(([, entry]) => Object.keys(entry).length > 0)) as Entries;
}
