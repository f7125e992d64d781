import { catalogWith, FAMILY_NAMES, type GameData } from '../../engine/data/catalog.js';
import type { Settings } from '../../engine/data/settings.js';
import type { ZombieType } from '../../engine/data/zombie-type.js';
import { nameHint } from '../../protocol/named.js';
import { quoted } from '../../protocol/suggest.js';
import { valueOfOption } from '../json-file.js';
import type { JsonNode } from '../json-node.js';
import { DataFiles } from './data-files.js';
import { differences, isSameAsFloat32 } from './differences.js';
import { readPlainData } from './plain-data.js';
import { isGameFile } from './table.js';
import { refuseUnknownType } from './zombie-types.js';

/** What the arguments of `--game-data` change. */
export interface ModdedData {
  settings: Partial<Settings>;
  gameData: GameData;
  /** Any type that the game's files declare, in the catalog or not. */
  declaredType: (id: string) => ZombieType | undefined;
  notes: string[];
}

const catalog = catalogWith();

/** Plain `gameData` objects lie over the game's files, and a later one over an earlier, field by field. */
export function readGameData(given: readonly (string | JsonNode)[], world?: string): ModdedData {
  const roots = given.map((each) => valueOfOption('--game-data', each).named('the game data'));
  const files = new DataFiles(roots.filter(isGameFile));
  const { declaredType } = files;
  const plain = readPlainData(
    roots.filter((root) => !isGameFile(root)),
    (id) => declaredType(id) !== undefined,
    world,
  );
  const { layers } = plain;

  const families = FAMILY_NAMES.map((family) => ({ family, slots: files.slotsOf(family) }));
  const added = new Set(layers.flatMap(({ zombies }) => Object.keys(zombies)));
  const used = new Set([...catalog.zombies.keys(), ...layers.flatMap(typesUsedIn)]);
  for (const name of families.flatMap(({ slots }) => slots ?? [])) {
    const id = name.text().trim();
    if (!used.has(id) && !added.has(id) && !declaredType(id)) refuseUnknownType(name, id, catalog);
    used.add(id);
  }

  const declared = Object.fromEntries([...used, ...added].map((id) => [id, declaredType(id) ?? {}]));
  const slotLists = [
    ...families.map(({ family, slots }) => [family, slots?.map((slot) => slot.text().trim())] as const),
    ...layers.flatMap(({ portalFamilies }) => Object.entries(portalFamilies)),
  ];
  const portalFamilies = [...new Map(slotLists)].filter(
    ([family, slots]) => slots && !isSameAsFloat32(slots, catalog.portalFamilies.get(family)),
  );
  const parts = {
    worlds: changesTo(
      catalog.worlds,
      layers.map(({ worlds }) => worlds),
    ),
    portalFamilies,
    zombies: changesTo(catalog.zombies, [declared, ...layers.map(({ zombies }) => zombies)]),
  };
  const changed = Object.entries(parts).filter(([, entries]) => entries.length > 0);
  const settings = files.settings();
  const idle = [...added].filter((id) => !used.has(id)).map(idleNote);
  return {
    settings,
    gameData: Object.fromEntries(changed.map(([part, entries]) => [part, Object.fromEntries<unknown>(entries)])),
    declaredType,
    notes: [...files.notes, ...plain.notes, ...idle],
  };
}

function typesUsedIn({ worlds, portalFamilies }: Required<GameData>): string[] {
  const ofWorlds = Object.values(worlds).flatMap((world) => [world!.basic, world!.flag, ...(world!.pool ?? [])]);
  return [...ofWorlds, ...Object.values(portalFamilies).flat()].filter((id) => id !== undefined);
}

/** The entries that are new, and the fields in which the others differ once all the layers are laid. */
function changesTo(
  bundled: ReadonlyMap<string, object>,
  layers: Partial<Record<string, object>>[],
): [string, object][] {
  const laid = new Map<string, object>();
  for (const [name, fields] of layers.flatMap(Object.entries)) laid.set(name, { ...laid.get(name), ...fields });
  return [...laid]
    .map(([name, fields]): [string, object] => [name, differences(fields, bundled.get(name) ?? {})])
    .filter(([name, fields]) => !bundled.has(name) || Object.keys(fields).length > 0);
}

/** A misspelt name makes a new type, and leaves the one that was meant as it was. */
function idleNote(id: string): string {
  return `${quoted(id)} is a new type, which no world or family uses${nameHint('type', id, [...catalog.zombies.keys()])}`;
}
