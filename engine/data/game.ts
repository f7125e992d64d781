import { catalogWith, type Catalog, type GameData } from './catalog.js';
import { settingsWith, type Settings } from './settings.js';

/** The data that the rules run on. */
export interface Game {
  settings: Readonly<Settings>;
  catalog: Catalog;
}

export interface Overrides {
  settings?: Partial<Settings>;
  gameData?: GameData;
}

export function gameWith({ settings, gameData }: Overrides = {}): Game {
  return { settings: settingsWith(settings), catalog: catalogWith(gameData) };
}
