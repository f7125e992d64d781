import type { ShownLevel } from '../../files/game/shown-level.js';
import { inspectInferred, type Inspected } from '../chapters/inspect.js';
import { sampleOf, type LevelSample } from '../chapters/level-sample.js';
import type { Exhibit } from '../judge/exhibit.js';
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

export function nameOf({ world, level }: Pick<ShownLevel, 'world' | 'level'>): string {
  return `${world ?? 'an unknown world'}${level === undefined ? '' : ` level ${level}`}`;
}
