import { WORLD_NAMES, type WorldName } from '../../engine/data/catalog.js';

const STAGE_NAMES: Record<WorldName, string> = {
  beach: 'Beach',
  cowboy: 'West',
  dark: 'Dark',
  dino: 'Dino',
  egypt: 'Egypt',
  eighties: 'Eighties',
  future: 'Future',
  iceage: 'Iceage',
  kongfu: 'Kongfu',
  lostcity: 'LostCity',
  modern: 'Modern',
  pirate: 'Pirate',
  renai: 'Renai',
  skycity: 'Skycity',
  steam: 'Steam',
  tale: 'FairyTale',
};

/** Before a family's name in a `PortalType`, this tells Endless's portals from those of other modes. */
export const ENDLESS_PORTAL = 'dangerroom_';

/** The game has no field for the Endless level, so we keep it in a comment key of the `LevelDefinition`. */
export const LEVEL_KEY = '#EndlessLevel';

/** Beside it goes the version of what we write. Version 1 had no such key, and left the smoke holes out. */
export const VERSION_KEY = '#EndlessFormat';
export const VERSION = 2;

export const SMOKE_ITEM = 'SmokeManhole';

/** PIPE-03: two seconds for two columns. */
export const PIPE_SECONDS_PER_COLUMN = 1;

/** CLOCK-01 */
export const COUNTDOWN = 12;
export const CONVEYOR_COUNTDOWN = 5;

export function levelName(world: string | undefined, level: number | undefined): string {
  return `Endless ${world} ${level}`;
}

export function stageOf(world: WorldName): string {
  return `${STAGE_NAMES[world]}Stage`;
}

export function worldOfStage(stage: string): WorldName | undefined {
  return WORLD_NAMES.find((world) => stageOf(world).toLowerCase() === stage.toLowerCase());
}
