import { FAMILY_NAMES } from '../../../engine/data/catalog.js';
import { MODERN_SCHEDULE, PORTAL_COLUMN, PORTAL_COUNT } from '../../../engine/generation/modern.js';
import type { ShownLevel } from '../../../files/game/shown-level.js';
import type { Input, Output } from '../../../protocol/operations.js';
import { byWave, checkEvent, checkValue, type Design } from '../interpolation/invariants.js';
import { PORTAL_REFILLS } from '../interpolation/refills.js';

/** MODERN-01, MODERN-02, MODERN-03, MODERN-04 */
export const MODERN_DESIGN: Design = {
  noun: 'portals',
  rules: ['MODERN-01', 'MODERN-02', 'MODERN-03', 'MODERN-04'],
  schedule: MODERN_SCHEDULE,
  candidatesAt: () => FAMILY_NAMES,
  candidateRule: 'MODERN-01',
  actionsOf: ({ portals }) => portals?.map(({ family, row }) => ({ type: family, row })),
  rowList: { rule: 'MODERN-04', refills: PORTAL_REFILLS },
  checkEvents({ waves }, level, events, seen) {
    for (const event of events) {
      checkEvent(event, PORTAL_COUNT, level, 'portal family', seen);
      for (const { column } of waves[event.index]!.portals!)
        checkValue(PORTAL_COLUMN, level, column, event.index, seen);
    }
  },
};

export function portalsAsLevel({ level, waveCount }: Input<'modern.plan'>, plan: Output<'modern.plan'>): ShownLevel {
  const waves = byWave(waveCount, plan.events).map((own) => ({
    zombies: [],
    portals: own.flatMap(({ family, portals }) => portals.map((cell) => ({ family, ...cell }))),
  }));
  return { world: 'modern', level, waves };
}
