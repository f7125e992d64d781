import { DINO_COUNT } from '../../../engine/generation/dinosaur.js';
import { restingOn, type LevelSample } from '../../audit/distribution.js';
import { firstChoice, firstRows, firstWaves, gaps, repeats, spreadOf } from '../interpolation/distributions.js';
import type { Value } from '../interpolation/distributions.js';
import { DINO_DESIGN } from './invariants.js';

export function dinosaurSizes({ design, events }: LevelSample): Value[] {
  return design === DINO_DESIGN ? events.map(({ choices }) => ({ parameter: DINO_COUNT, value: choices.length })) : [];
}

const ask = restingOn('dinosaur');
const counts = spreadOf(dinosaurSizes, DINO_COUNT, (count) => `${count} in an event`);

export const DINO_DISTRIBUTIONS = [
  ask('dino-first-wave', 'DINO-02', 'The wave of the first dinosaur event', firstWaves(DINO_DESIGN)),
  ask('dino-gap', 'DINO-02', 'The gap between dinosaur events', gaps(DINO_DESIGN)),
  ask('dino-type', 'DINO-01', "The first dinosaur's type", firstChoice(DINO_DESIGN)),
  ask('dino-count', 'DINO-03', 'How many dinosaurs an event has', counts),
  ask('dino-rows', 'DINO-04', "The first dinosaurs' rows", firstRows(DINO_DESIGN)),
  ask('dino-repeats', 'DINO-06', 'How often the dinosaur type repeats', repeats(DINO_DESIGN)),
];
