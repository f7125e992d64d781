import { DINO_COUNT, DINO_SCHEDULE, DINOSAURS } from '../../../engine/generation/dinosaur.js';
import type { ShownLevel } from '../../../files/game/shown-level.js';
import type { Input, Output } from '../../../protocol/operations.js';
import { byWave, checkEvent, type Design } from '../interpolation/invariants.js';
import { DINO_REFILLS } from '../interpolation/refills.js';

/** DINO-01, DINO-02, DINO-03, DINO-04 */
export const DINO_DESIGN: Design = {
  noun: 'dinosaurs',
  rules: ['DINO-01', 'DINO-02', 'DINO-03', 'DINO-04'],
  schedule: DINO_SCHEDULE,
  candidatesAt: () => DINOSAURS,
  candidateRule: 'DINO-01',
  actionsOf: ({ dinos }) => dinos,
  rowList: { rule: 'DINO-04', refills: DINO_REFILLS },
  checkEvents(_, level, events, seen) {
    for (const event of events) checkEvent(event, DINO_COUNT, level, 'dinosaur type', seen);
  },
};

export function dinosaursAsLevel(
  { level, waveCount }: Input<'dino.plan'>,
  { events }: Output<'dino.plan'>,
): ShownLevel {
  const waves = byWave(waveCount, events).map((own) => ({
    zombies: [],
    dinos: own.flatMap(({ type, rows }) => rows.map((row) => ({ type, row }))),
  }));
  return { world: 'dino', level, waves };
}
