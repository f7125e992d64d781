import type { Input, Output } from '../../protocol/operations.js';

export type Level = Output<'level.generate'>;
export type Battle = Output<'battle.run'>;
export type BattleEvent = Battle['events'][number];

export interface DepictedLevel {
  kind: 'level';
  level: Level;
  /** Wave points, by type. A type that the catalog lacks has none. */
  costs: ReadonlyMap<string, number>;
}

export interface DepictedBattle {
  kind: 'battle';
  /** Two traces that are compared without their requests have neither. */
  level: Pick<Input<'battle.run'>['level'], 'pipes' | 'smokeHoles'> & { world?: string; level?: number };
  battle: Battle;
  /** The types that choose their own row. */
  roles: ReadonlyMap<string, 'king' | 'fisherman'>;
  /** An event for a person, unless it is not worth a line. */
  wordsFor: (event: BattleEvent) => string | undefined;
}

/** Something that can be drawn. It may come from an adapter, so only its shape can be trusted. */
export type Depicted = DepictedLevel | DepictedBattle;

/** Two sides of a divergence are drawn to one scale, and opened at the wave or the time where they part. */
export interface Comparison<Kind extends Depicted = Depicted> {
  sides: readonly Kind[];
  wave?: number;
  time?: number;
}
