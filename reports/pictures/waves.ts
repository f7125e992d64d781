import type { BattleEvent } from './depicted.js';

/** One wave of a battle, from its start to the next one's. Wave 0 is the opening countdown. */
export interface WaveSpan {
  wave: number;
  start: number;
  end: number;
  initial: number;
  threshold: number;
  health: [time: number, left: number][];
  deadlines: [time: number, deadline: number][];
  /** When the next wave was announced. */
  announced?: number;
}

export function waveSpans(events: readonly BattleEvent[], end: number): WaveSpan[] {
  const span = (wave: number, start: number): WaveSpan => ({
    wave,
    start,
    end,
    initial: 0,
    threshold: 0,
    health: [],
    deadlines: [],
  });
  const spans = [span(0, 0)];
  for (const event of events) {
    const current = spans.at(-1)!;
    if (event.event === 'wave-started' || event.event === 'finished') current.end = event.time;
    if (event.event === 'finished') break;
    if (event.event === 'wave-started') spans.push(span(event.wave, event.time));
    if (event.event === 'snapshot') {
      current.initial = event.total;
      current.threshold = event.threshold;
      current.health.push([event.time, event.total]);
    }
    if (event.event === 'health') current.health.push([event.time, event.health]);
    if (event.event === 'deadline') current.deadlines.push([event.time, event.deadline]);
    if (event.event === 'announced') current.announced = event.time;
  }
  return spans;
}
