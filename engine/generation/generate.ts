import { designerOf, typeOf, worldOf, type Catalog, type WorldName } from '../data/catalog.js';
import type { Game } from '../data/game.js';
import type { Streams } from '../random/stream.js';
import { demand } from '../refusal.js';
import { planDinosaurs } from './dinosaur.js';
import { applyJam } from './jam.js';
import type { Level, LootRecord, Wave } from './level.js';
import { addLoot } from './loot.js';
import { planPortals } from './modern.js';
import { planWaves } from './plan.js';
import { planPlantFood } from './plant-food.js';
import { fillRosters } from './roster.js';
import { orderTypes, selectTypes, type RosterType } from './selection.js';
import { setUpSteam } from './steam.js';

export interface LevelRequest {
  world: WorldName;
  level: number;
  typeOrder?: string[];
  /** Loot is planned only if its records are given. An empty list is a player who has none yet. */
  lootRecords?: LootRecord[];
}

export type GenerationStreams = Streams<'designer' | 'materializer' | 'global'>;

export function rosterTypeOf(catalog: Catalog, id: string): RosterType {
  const { WavePointCost, Weight } = typeOf(catalog, id);
  return { id, cost: WavePointCost, weight: Weight };
}

/** RNG-07, PLAN-02, PLAN-11, PLAN-12, ROSTER-14, STEAM-07 */
export function generateLevel({ settings, catalog }: Game, request: LevelRequest, streams: GenerationStreams): Level {
  const { world, level } = request;
  const { basic, flag: flagType, pool } = worldOf(catalog, world);
  const plan = planWaves(settings, level);
  demand(
    !plan.boss,
    `level ${level} is a Boss level (a multiple of ${settings.BossInterval}), and those are outside the oracle`,
  );

  const quotas = planPlantFood(settings, level, plan.waves, streams.designer);
  const poolTypes = pool.map((id) => rosterTypeOf(catalog, id));
  const selected = selectTypes(settings, level, rosterTypeOf(catalog, basic), poolTypes, streams.designer);
  const types = orderTypes(selected, request.typeOrder);
  const budgets = plan.waves.map((wave) => wave.budget);
  const rosters = fillRosters(settings, level, budgets, types, streams.materializer);

  const waves = plan.waves.map(({ budget, flag, final }, index): Wave => ({
    budget,
    flag,
    final,
    plantFood: quotas[index]!,
    zombies: rosters[index]!,
    flagZombie: flag || final ? flagType : null,
    jam: null,
    dinos: [],
    portals: [],
  }));
  const result: Level = {
    world,
    level,
    types: types.map((type) => type.id),
    flagSpacing: plan.flagSpacing,
    waves,
    smokeHoles: [],
    pipes: [],
  };

  runDesigner(result, streams);
  if (request.lootRecords) Object.assign(result, addLoot(catalog, waves, request.lootRecords, streams.global));
  return result;
}

/** DATA-01, JAM-01, JAM-12, JAM-13, DINO-05 */
function runDesigner(result: Level, streams: GenerationStreams): void {
  const { level, waves } = result;
  switch (designerOf(result.world)) {
    case 'jam': {
      const jammed = applyJam(
        level,
        waves.map((wave) => wave.zombies),
        streams.global,
      );
      for (const { wave, music } of jammed.events) {
        Object.assign(waves[wave - 1]!, { zombies: jammed.waves[wave - 1], jam: music });
      }
      break;
    }
    case 'dinosaur':
      for (const { wave, type, rows } of planDinosaurs(level, waves.length, streams.global).events) {
        waves[wave - 1]!.dinos = rows.map((row) => ({ type, row }));
      }
      break;
    case 'modern':
      for (const { wave, family, portals } of planPortals(level, waves.length, streams).events) {
        waves[wave - 1]!.portals = portals.map((portal) => ({ family, ...portal }));
      }
      break;
    case 'steam':
      Object.assign(result, setUpSteam(level, streams.global));
  }
}
