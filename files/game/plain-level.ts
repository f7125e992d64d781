import { WORLD_NAMES, type Catalog, type WorldName } from '../../engine/data/catalog.js';
import { LAST_LEVEL } from '../../engine/generation/plan.js';
import { quoted, suggestion } from '../../protocol/suggest.js';
import type { JsonNode } from '../json-node.js';
import { HARMLESS } from './harmless.js';
import type { ShownLevel, ShownWave } from './shown-level.js';
import { refuseUnknownType } from './zombie-types.js';

/** Reads our own `Level` JSON, of which only the waves and their zombies' types must be there. */
export function readPlainLevel(level: JsonNode, catalog: Catalog): ShownLevel {
  level.passOver(HARMLESS.plainLevel);
  const world = level.optional('world');
  return {
    world: world && readWorld(world),
    level: level.optional('level')?.integer(1, LAST_LEVEL),
    types: each(level, 'types', (type) => readType(type, catalog)),
    flagSpacing: level.optional('flagSpacing')?.integer(),
    waves: level
      .field('waves')
      .items()
      .map((wave) => readWave(wave, catalog)),
    smokeHoles: each(level, 'smokeHoles', (hole) => ({
      row: hole.field('row').integer(),
      column: hole.field('column').integer(),
      startTime: hole.field('startTime').number(),
      damage: hole.field('damage').number(),
    })),
    pipes: each(level, 'pipes', (pipe) => ({
      row: pipe.field('row').integer(),
      entryColumn: pipe.field('entryColumn').integer(),
      exitColumn: pipe.field('exitColumn').integer(),
      damage: pipe.field('damage').number(),
    })),
    loot: each(level, 'loot', (tag) => ({
      wave: tag.field('wave').integer(),
      zombie: tag.optional('zombie')?.integer() ?? null,
      loot: tag.field('loot').text(),
    })),
  };
}

function readWave(wave: JsonNode, catalog: Catalog): ShownWave {
  const flagZombie = wave.orNull('flagZombie');
  const jam = wave.orNull('jam');
  return {
    budget: wave.optional('budget')?.integer(),
    flag: wave.optional('flag')?.boolean(),
    final: wave.optional('final')?.boolean(),
    plantFood: wave.optional('plantFood')?.integer(),
    zombies: wave
      .field('zombies')
      .items()
      .map((zombie) => ({
        type: readType(zombie.field('type'), catalog),
        level: zombie.optional('level')?.integer(),
        leader: zombie.optional('leader')?.boolean(),
        row: zombie.optional('row')?.integer(0, 4),
      })),
    flagZombie: flagZombie && readType(flagZombie, catalog),
    jam: jam && jam.text(),
    dinos: each(wave, 'dinos', (dino) => ({ type: dino.field('type').text(), row: dino.field('row').integer() })),
    portals: each(wave, 'portals', (portal) => ({
      family: portal.field('family').text(),
      row: portal.field('row').integer(),
      column: portal.field('column').integer(),
    })),
  };
}

function each<Item>(owner: JsonNode, key: string, read: (item: JsonNode) => Item): Item[] | undefined {
  return owner.optional(key)?.items().map(read);
}

function readWorld(node: JsonNode): WorldName {
  const name = node.text();
  return (
    WORLD_NAMES.find((world) => world === name) ??
    node.refuse(`unknown world ${quoted(name)}${suggestion(name, WORLD_NAMES)}`)
  );
}

function readType(node: JsonNode, catalog: Catalog): string {
  const id = node.text();
  return catalog.zombies.has(id) ? id : refuseUnknownType(node, id, catalog);
}
