import { Inspection, inWave, type Exhibit } from '../forced/inspection.js';
import type { inspectLevel } from '../forced/level.js';
import type { ShownLevel } from '../../files/game/shown-level.js';
import { designOf } from './distributions/designer-values.js';
import type { LevelSample } from './distributions/distribution.js';
import type { Ledger, Source } from './ledger.js';

/** What inferred rules force besides, which `--require inferred` holds a level to. PLAN-12, ROSTER-15 */
function inspectInferred({ waves }: ShownLevel): Inspection {
  const seen = new Inspection();
  waves.forEach(({ flag, final, flagZombie, zombies }, index) => {
    if ((flag || final) && flagZombie !== undefined) seen.check('PLAN-12');
    if ((flag || final) && flagZombie === null) seen.report('PLAN-12', inWave(index), 'a flag zombie', 'none');
    const placed = zombies.find(({ row }) => row !== undefined);
    if (placed)
      seen.report(
        'ROSTER-15',
        inWave(index),
        'a random row for every zombie',
        `${placed.type} fixed in row ${placed.row}`,
      );
  });
  return seen;
}

/** Enters a level's inspection in the ledger. Returns it as a sample for the distributions, if it can be one. */
export function enterLevel(
  ledger: Ledger,
  exhibit: Exhibit,
  { seen, reading }: ReturnType<typeof inspectLevel>,
  source: Source,
): LevelSample | undefined {
  ledger.add(seen, source);
  ledger.add(inspectInferred(exhibit.shown), source, 'inferred');
  const { world, level } = exhibit.shown;
  const isUsable = reading && seen.findings.length === 0 && world !== undefined && level !== undefined;
  if (!isUsable) return undefined;
  const { shown, settings, catalog } = exhibit;
  return { shown, settings, catalog, world, level, design: designOf(world, shown), ...reading };
}

export function nameOf({ world, level }: Pick<ShownLevel, 'world' | 'level'>): string {
  return `${world ?? 'an unknown world'}${level === undefined ? '' : ` level ${level}`}`;
}
