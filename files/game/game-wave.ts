import type { ZombieType } from '../../engine/data/zombie-type.js';
import { quoted } from '../../protocol/suggest.js';
import type { JsonNode } from '../json-node.js';
import { HARMLESS } from './harmless.js';
import type { LevelReading } from './reading.js';
import type { Oddity, ShownWave, ShownZombie } from './shown-level.js';
import { ENDLESS_PORTAL } from './stages.js';
import { CURRENT_LEVEL, referenceIn } from './table.js';
import { readZombieType, refuseUnknownType } from './zombie-types.js';

type Note = (kind: Oddity['kind'], text: string) => void;

const SPAWN = 'SpawnZombiesJitteredWaveActionProps';
const DINO = 'DinoWaveActionProps';
const PORTAL = 'SpawnModernPortalsWaveActionProps';

const isMusic = (event: string): boolean => event.startsWith('jam_');

/** Reads one entry of `Waves`: a list of references to actions. */
export function readWave(references: JsonNode, wave: number, reading: LevelReading): ShownWave {
  const note: Note = (kind, text) => reading.note({ kind, wave, text });
  const actions = references.items().map((reference) => reading.follow(reference));
  const ofClass = (wanted: string): JsonNode[] =>
    actions.filter(({ objclass }) => objclass === wanted).map(({ data }) => data);
  for (const { objclass, data } of actions.filter(({ objclass }) => ![SPAWN, DINO, PORTAL].includes(objclass))) {
    note('unknown-action', `the action ${quoted(data.name)} is a ${quoted(objclass)}, which Endless never makes`);
    if (data.kind === 'object') data.passOver();
  }
  for (const portal of ofClass(PORTAL)) portal.passOver(HARMLESS.portal);

  const spawns = ofClass(SPAWN);
  const listed = (key: string): JsonNode[] => spawns.flatMap((spawn) => spawn.optional(key)?.items() ?? []);
  const quotas = spawns.flatMap((spawn) => spawn.optional('AdditionalPlantfood')?.integer() ?? []);
  const events = listed('NotificationEvents').map((event) => event.text());
  const music = events.filter(isMusic);
  for (const event of events)
    if (!isMusic(event)) note('unread', `the event ${quoted(event)} is no music, and is not read`);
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
  const { known, extraTypes } = reading;
  const { catalog, declaredType } = known;
  if (table === CURRENT_LEVEL) {
    extraTypes.set(alias, readCustomType(reference, reading));
    note('custom-type', `the zombie type ${quoted(alias)} is the level's own`);
  } else if (!catalog.zombies.has(alias)) {
    extraTypes.set(alias, declaredType?.(alias) ?? refuseUnknownType(reference, alias, catalog));
  }
  return alias;
}

/** One whose sheet is not in the level has the values of the type that its `TypeName` names. */
function readCustomType(reference: JsonNode, reading: LevelReading): ZombieType {
  const { catalog, declaredType } = reading.known;
  const { objclass, data } = reading.follow(reference);
  if (objclass !== 'ZombieType') reference.refuse(`${quoted(data.name)} is a ${objclass}, not a ZombieType`);
  data.passOver(HARMLESS.zombieType);
  const properties = data.field('Properties');
  if (referenceIn(properties).table === CURRENT_LEVEL) {
    const sheet = reading.follow(properties).data;
    sheet.passOver(HARMLESS.zombieSheet);
    return readZombieType(data, sheet, catalog.zombies.get(data.optional('TypeName')?.text() ?? ''));
  }
  const name = data.field('TypeName');
  const base = catalog.zombies.get(name.text()) ?? declaredType?.(name.text());
  const text = `${quoted(properties.text())} is in another file, so the values of ${quoted(name.text())} stand in`;
  reading.note({ kind: 'unread', text });
  return readZombieType(data, undefined, base ?? refuseUnknownType(name, name.text(), catalog));
}
