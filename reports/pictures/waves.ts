import type { Replay } from './replay.js';

/** One wave of a battle, from its start to the next one's. Wave 0 is the opening countdown. */
export interface WaveSpan {
  wave?: number;
  start: number;
  end: number;
  initial?: number;
  threshold?: number;
  health: [time: number, left: number][];
  deadlines: [time: number, deadline: number][];
  /** When the next wave was announced. */
  announced?: number;
}

export function waveSpans({ steps, end, logs }: Replay): WaveSpan[] {
  const span = (wave: number | undefined, start: number): WaveSpan => ({ wave, start, end, health: [], deadlines: [] });
  const spans = [span(logs('wave-started') ? 0 : undefined, 0)];
  for (const { event, at, wave, total, threshold, health, deadline } of steps) {
    const previous = spans.at(-1)!;
    const isStart = event === 'wave-started' || (event === 'snapshot' && !logs('wave-started'));
    if (isStart || event === 'finished') previous.end = at;
    if (event === 'finished') break;
    if (isStart) spans.push(span(wave, at));
    const current = spans.at(-1)!;
    if (event === 'snapshot') Object.assign(current, { initial: total, threshold });
    // Where changes are not logged, the initial health says nothing of any later moment.
    if (event === 'snapshot' && total !== undefined && logs('health')) current.health.push([at, total]);
    if (event === 'health' && health !== undefined) current.health.push([at, health]);
    if (event === 'deadline' && deadline !== undefined) current.deadlines.push([at, deadline]);
    if (event === 'announced') current.announced = at;
  }
  return spans;
}
