import type { Output } from '../../protocol/operations.js';

export interface LevelScene {
  kind: 'level';
  level: Output<'level.generate'>;
  /** Wave points, by type. A type that the catalog lacks has none. */
  costs: ReadonlyMap<string, number>;
}

/** Something that can be drawn. It may come from an adapter, so only its shape can be trusted. */
export type Scene = LevelScene;

/** Where a picture is opened. */
export interface Moment {
  wave?: number;
  time?: number;
}
