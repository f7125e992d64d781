import type { ZombieType } from '../../engine/data/zombie-type.js';
import { quoted } from '../../protocol/suggest.js';
import type { KnownTypes } from './game-level.js';
import type { JsonNode } from '../json-node.js';
import type { Oddity, ShownWave, ShownZombie } from './shown-level.js';
import { ENDLESS_PORTAL } from './stages.js';
import { CURRENT_LEVEL, follow, referenceIn, type Table } from './table.js';
import { readZombieType, refuseUnknownType } from './zombie-types.js';

/** The level file being read, and what has been found in it so far. */
export interface LevelReading extends KnownTypes {
  table: Table;
  oddities: Oddity[];
  extraTypes: Map<string, ZombieType>;
}

type Note = (kind: Oddity['kind'], text: string) => void;

const SPAWN = 'SpawnZombiesJitteredWaveActionProps';
const DINO = 'DinoWaveActionProps';
const PORTAL = 'SpawnModernPortalsWaveActionProps';

/** Reads one entry of `Waves`: a list of references to actions. */
export function readWave(references: JsonNode, wave: number, reading: LevelReading): ShownWave {
  const note: Note = (kind, text) => {
    if (!reading.oddities.some((old) => old.wave === wave && old.text === text))
      reading.oddities.push({ kind, wave, text });
  };
  const actions = references.items().map((reference) => follow(reference, reading.table));
  const ofClass = (wanted: string): JsonNode[] =>
    actions.filter(({ objclass }) => objclass === wanted).map(({ data }) => data);
  for (const { objclass, data } of actions) {
    if (![SPAWN, DINO, PORTAL].includes(objclass)) {
      note('unknown-action', `the action ${quoted(data.name)} is of the unknown class ${quoted(objclass)}`);
    }
  }

  const spawns = ofClass(SPAWN);
  const listed = (key: string): JsonNode[] => spawns.flatMap((spawn) => spawn.optional(key)?.items() ?? []);
  const quotas = spawns.flatMap((spawn) => spawn.optional('AdditionalPlantfood')?.integer() ?? []);
  const music = listed('NotificationEvents')
    .map((event) => event.text())
    .filter((event) => event.startsWith('jam_'));
  if (spawns.length > 1) note('several-spawns', `${spawns.length} spawn actions, read as one`);
  if (music.length > 1) note('several-musics', `${music.length} pieces of music, of which the first is read`);

  return {
    plantFood: quotas.length > 0 ? quotas.reduce((sum, quota) => sum + quota) : undefined,
    zombies: listed('Zombies').map((zombie) => readZombie(zombie, reading, note)),
    jam: music[0] ?? null,
    dinos: ofClass(DINO).map((dino) => ({ type: dino.field('DinoType').text(), row: dino.field('DinoRow').integer() })),
    portals: ofClass(PORTAL).map((portal) => ({
      family: readFamily(portal.field('PortalType').text(), note),
      row: portal.field('PortalRow').integer(),
      column: portal.field('PortalColumn').integer(),
    })),
  };
}

function readFamily(portalType: string, note: Note): string {
  if (portalType.startsWith(ENDLESS_PORTAL)) return portalType.slice(ENDLESS_PORTAL.length);
  note(
    'other-portal',
    `the portal type ${quoted(portalType)} is another mode's: Endless's start with "${ENDLESS_PORTAL}"`,
  );
  return portalType;
}

function readZombie(zombie: JsonNode, reading: LevelReading, note: Note): ShownZombie {
  // QUIRK: this row alone is player-facing.
  const row = zombie.optional('Row')?.integer(1, 5);
  return {
    type: readType(zombie.field('Type'), reading, note),
    level: zombie.optional('Level')?.integer(),
    row: row && row - 1,
  };
}

function readType(reference: JsonNode, reading: LevelReading, note: Note): string {
  const { alias, table } = referenceIn(reference);
  const { catalog, extraTypes } = reading;
  if (table === CURRENT_LEVEL) {
    extraTypes.set(alias, readCustomType(reference, reading));
    note('custom-type', `the zombie type ${quoted(alias)} is the level's own`);
  } else if (!catalog.zombies.has(alias)) {
    extraTypes.set(alias, reading.declaredType?.(alias) ?? refuseUnknownType(reference, alias, catalog));
  }
  return alias;
}

/** One whose sheet is not in the level has the values of the type that its `TypeName` names. */
function readCustomType(reference: JsonNode, { table, catalog, declaredType }: LevelReading): ZombieType {
  const { objclass, data } = follow(reference, table);
  if (objclass !== 'ZombieType') reference.refuse(`${quoted(data.name)} is a ${objclass}, not a ZombieType`);
  const properties = data.field('Properties');
  if (referenceIn(properties).table === CURRENT_LEVEL) return readZombieType(data, follow(properties, table).data);
  const name = data.field('TypeName');
  const base = catalog.zombies.get(name.text()) ?? declaredType?.(name.text());
  return readZombieType(data, undefined, base ?? refuseUnknownType(name, name.text(), catalog));
}
