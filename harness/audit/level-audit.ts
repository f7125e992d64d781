import { designerOf } from '../../engine/data/catalog.js';
import type { ShownLevel } from '../../files/game/shown-level.js';
import { DESIGNS } from '../chapters/data/invariants.js';
import { inspectInferred, type Inspected } from '../chapters/inspect.js';
import { shownEvents } from '../chapters/interpolation/invariants.js';
import type { Reading } from '../chapters/roster/invariants.js';
import type { Exhibit } from '../judge/exhibit.js';
import type { Designed, LevelSample } from './distribution.js';
import type { Ledger, Source } from './ledger.js';

/** Enters a level's inspection in the ledger. Returns it as a sample for the distributions, if it can be one. */
export function enterLevel(ledger: Ledger, exhibit: Exhibit, found: Inspected, from: Source): LevelSample | undefined {
  const { seen, reading } = found;
  ledger.add(seen, from);
  ledger.add(inspectInferred(exhibit.shown), from, 'inferred');
  const { world, level } = exhibit.shown;
  const isUsable = reading && ledger.excuses(seen) && world !== undefined && level !== undefined;
  if (!isUsable) return undefined;
  return sampleOf(exhibit, reading);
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

export function nameOf({ world, level }: Pick<ShownLevel, 'world' | 'level'>): string {
  return `${world ?? 'an unknown world'}${level === undefined ? '' : ` level ${level}`}`;
}
