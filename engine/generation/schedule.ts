import { ROWS } from '../data/lawn.js';
import { pick, takeOut } from '../random/draws.js';
import type { Stream } from '../random/stream.js';
import { limit } from '../refusal.js';
import type { RuleId } from '../rule-id.js';
import { interpolate, type Parameter } from './interpolation.js';

export interface Schedule {
  firstIndex: Parameter;
  subsetSize: Parameter;
  gap: Parameter;
}

export interface Scheduled<Choice, Event> {
  subset: Choice[];
  events: Event[];
}

/** The frame that Jam, Dinosaur and Modern share. INTERP-05, JAM-06, DINO-02, MODERN-02 */
export function scheduleEvents<Choice, Event>(
  schedule: Schedule,
  level: number,
  waveCount: number,
  global: Stream,
  chooseSubset: (size: number) => Choice[],
  makeEvent: (wave: number, subset: readonly Choice[]) => Event,
): Scheduled<Choice, Event> {
  let index = interpolate(schedule.firstIndex, level, global);
  const subset = chooseSubset(interpolate(schedule.subsetSize, level, global));
  const events: Event[] = [];
  while (index < waveCount) {
    global.wave = index + 1;
    events.push(makeEvent(index + 1, subset));
    index += interpolate(schedule.gap, level, global);
  }
  global.wave = null;
  return { subset, events };
}

/** A duplicate is dropped, and its draw is spent. JAM-03, JAM-04 */
export function drawSubset<T>(candidates: readonly T[], size: number, global: Stream, rule: RuleId): T[] {
  const subset: T[] = [];
  let retries = 0;
  while (subset.length < Math.min(size, candidates.length)) {
    const candidate = pick(global, candidates, rule, 'subset pick');
    if (!subset.includes(candidate)) subset.push(candidate);
    else retries += 1;
    limit(retries, global.mostRetries, 'duplicates drawn for a subset: it can never be full on this tape');
  }
  return subset;
}

/** Takes one event's rows out of `rowsLeft`, which lasts from event to event. DINO-04, DINO-06, MODERN-04 */
export function drawEventRows(rowsLeft: number[], count: number, stream: Stream, rule: RuleId): number[] {
  if (rowsLeft.length < count) rowsLeft.splice(0, rowsLeft.length, ...ROWS);
  const rows: number[] = [];
  while (rows.length < count) rows.push(takeOut(stream, rowsLeft, rule, 'row'));
  return rows;
}
