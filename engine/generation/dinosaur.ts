import { pick } from '../random/draws.js';
import type { Stream } from '../random/stream.js';
import { interpolate, range, type Parameter } from './interpolation.js';
import { drawEventRows, drawSubset, scheduleEvents, type Schedule, type Scheduled } from './schedule.js';

export interface DinoEvent {
  wave: number;
  type: string;
  rows: number[];
}

export const DINOSAURS: readonly string[] = ['raptor', 'stego', 'ptero', 'tyranno', 'ankylo'];

const levels = range(1, 20);
export const DINO_SCHEDULE: Schedule = {
  firstIndex: { rule: 'DINO-02', name: 'first event', levels, low: range(3, 4), high: range(2, 3) },
  subsetSize: { rule: 'DINO-01', name: 'subset size', levels, low: range(2), high: range(5) },
  gap: { rule: 'DINO-02', name: 'gap', levels, low: range(3, 4), high: range(1, 2) },
};
export const DINO_COUNT: Parameter = {
  rule: 'DINO-03',
  name: 'dinosaur count',
  levels,
  low: range(1, 2),
  high: range(3, 4),
};

/** DINO-01, DINO-03, DINO-05, DINO-06 */
export function planDinosaurs(level: number, waveCount: number, global: Stream): Scheduled<string, DinoEvent> {
  const rowsLeft: number[] = [];
  const chooseSubset = (size: number): string[] => drawSubset(DINOSAURS, size, global, 'DINO-01');
  return scheduleEvents(DINO_SCHEDULE, level, waveCount, global, chooseSubset, (wave, subset) => {
    const type = pick(global, subset, 'DINO-03', 'dinosaur type');
    const count = interpolate(DINO_COUNT, level, global);
    return { wave, type, rows: drawEventRows(rowsLeft, count, global, 'DINO-04') };
  });
}
