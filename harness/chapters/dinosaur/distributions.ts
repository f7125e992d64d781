import { DINO_COUNT } from '../../../engine/generation/dinosaur.js';
import { restingOn } from '../../judge/statistics/distribution.js';
import {
  firstRows,
  firstWaves,
  gaps,
  repeats,
  firstChoice,
  spreadOf,
  wholeSubset,
} from '../interpolation/distributions.js';
import type { Value } from '../interpolation/distributions.js';
import type { Designed } from '../level-sample.js';
import { DINO_DESIGN } from './invariants.js';

export function dinosaurSizes({ design, events }: Designed): Value[] {
  return design === DINO_DESIGN ? events.map(({ choices }) => ({ parameter: DINO_COUNT, value: choices.length })) : [];
}

const ask = restingOn<Designed>('dinosaur');
const counts = spreadOf(dinosaurSizes, DINO_COUNT, (count) => `${count} in an event`);

export const DINO_DISTRIBUTIONS = {
  firstWave: ask('dino-first-wave', 'DINO-02', 'The wave of the first dinosaur event', firstWaves(DINO_DESIGN)),
  gap: ask('dino-gap', 'DINO-02', 'The gap between dinosaur events', gaps(DINO_DESIGN)),
  type: ask('dino-type', 'DINO-01', "The first dinosaur's type", firstChoice(DINO_DESIGN)),
  subset: {
    ...ask('dino-subset', 'DINO-01', 'How often a level shows its whole subset', wholeSubset(DINO_DESIGN)),
    isByWave: false,
  },
  count: ask('dino-count', 'DINO-03', 'How many dinosaurs an event has', counts),
  rows: ask('dino-rows', 'DINO-04', "The first dinosaurs' rows", firstRows(DINO_DESIGN)),
  repeats: ask('dino-repeats', 'DINO-03', 'How often the dinosaur type repeats', repeats(DINO_DESIGN)),
};
