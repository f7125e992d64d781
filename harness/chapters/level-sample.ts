import { designerOf, type WorldName } from '../../engine/data/catalog.js';
import type { ShownLevel } from '../../files/game/shown-level.js';
import type { Exhibit } from '../judge/exhibit.js';
import { DESIGNS } from './data/invariants.js';
import { shownEvents, type Design, type ShownEvent } from './interpolation/invariants.js';
import type { Reading } from './roster/invariants.js';

/** A level without findings, or with none that is not waived. */
export interface LevelSample extends Exhibit, Reading, Designed {
  shown: Exhibit['shown'];
  world: WorldName;
}

/** A level, as far as its designer made it. */
export interface Designed extends Pick<Exhibit, 'shown'> {
  level: number;
  /** The world's designer, if it has a schedule, and the events that the level shows. */
  design: Design | undefined;
  events: ShownEvent[];
}

/** The level must name its world and its number. */
export function designedIn(shown: ShownLevel): Designed {
  const designer = designerOf(shown.world!);
  const design = designer === null || designer === 'steam' ? undefined : DESIGNS[designer];
  const events = design && shownEvents(shown, design);
  return { shown, level: shown.level!, design: events && design, events: events ?? [] };
}

export function sampleOf(exhibit: Exhibit, reading: Reading): LevelSample {
  return { ...designedIn(exhibit.shown), ...exhibit, world: exhibit.shown.world!, ...reading };
}
