import { type Catalog } from '../../engine/data/catalog.js';
import { LAST_LEVEL } from '../../engine/generation/plan.js';
import { knownTypeNamed, looksLikeId, worldNamed } from '../../protocol/named.js';
import type { JsonNode } from '../json-node.js';
import { HARMLESS } from './harmless.js';
import type { ShownLevel, ShownWave } from './shown-level.js';
import { refuseUnknownType } from './zombie-types.js';

interface Naming {
  catalog: Catalog;
  world?: string;
  /** Whether a person may have written the level, who can call a type by a part of its name. */
  byHand?: boolean;
}

/** Reads our own `Level` JSON, of which only the waves and their zombies' types must be there. */
export function readPlainLevel(level: JsonNode, given: Naming): ShownLevel {
  level.passOver(HARMLESS.plainLevel);
  const named = level.optional('world');
  const world = named && worldNamed(named.text(), (problem) => named.refuse(problem));
  const naming = { ...given, world: world ?? given.world };
  return {
    world,
    level: level.optional('level')?.integer(1, LAST_LEVEL),
    types: each(level, 'types', (type) => readType(type, naming)),
    flagSpacing: level.optional('flagSpacing')?.integer(),
    waves: level
      .field('waves')
      .items()
      .map((wave) => readWave(wave, naming)),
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

function readWave(wave: JsonNode, naming: Naming): ShownWave {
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
        type: readType(zombie.field('type'), naming),
        level: zombie.optional('level')?.integer(),
        leader: zombie.optional('leader')?.boolean(),
        row: zombie.optional('row')?.integer(0, 4),
      })),
    flagZombie: flagZombie && readType(flagZombie, naming),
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

/** A program writes IDs, so in its levels an unknown one is never taken for a part of some name. */
function readType(node: JsonNode, { catalog, world, byHand }: Naming): string {
  const text = node.text();
  if (catalog.zombies.has(text)) return text;
  const refuse = (problem: string): never => node.refuse(problem);
  const id =
    byHand || !looksLikeId(text)
      ? knownTypeNamed(text, { catalog, world: byHand ? world : undefined }, refuse)
      : undefined;
  return id ?? refuseUnknownType(node, text, catalog);
}
