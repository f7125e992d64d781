import type { VNode } from 'preact';
import { during, overlap, spansOf, type Replay, type Step } from './replay.js';
import { clockTime, say } from './say.js';
import type { Words } from './words.js';

type Clock = Pick<Step, 'wave' | 'total' | 'health' | 'threshold' | 'deadline'> & { isFinished?: boolean };

/** The wave, its health, its threshold and its deadline at the slider's moment. */
export function Readings({ replay }: { replay: Replay }): VNode {
  const changes: [number, Clock][] = [[0, replay.logs('wave-started') ? { wave: 0 } : {}]];
  for (const step of replay.steps) {
    const clock = clockAfter(changes.at(-1)![1], step, replay);
    if (clock) changes.push([step.at, clock]);
  }
  return (
    <p class="readings">
      {spansOf(changes)
        .filter((span) => overlap(span, replay.excerpt))
        .slice(0, replay.excerpt.steps.length + 1)
        .map((span) => (
          <span {...during(span)}>{sayClock(span.state, replay.words)}</span>
        ))}
    </p>
  );
}

function clockAfter(clock: Clock, step: Step, { logs }: Replay): Clock | undefined {
  const { event, wave, total, threshold, health, deadline } = step;
  if (event === 'wave-started') return { wave };
  if (event === 'snapshot') return { ...clock, total, threshold, health: logs('health') ? total : undefined };
  if (event === 'health') return { ...clock, health };
  if (event === 'deadline') return { ...clock, deadline };
  if (event === 'finished') return { ...clock, deadline: undefined, isFinished: true };
  return undefined;
}

function sayClock(clock: Clock, { readings }: Words): string {
  const { wave, total, health, threshold, deadline, isFinished } = clock;
  return [
    wave !== undefined && (wave === 0 ? readings.countdown : say(readings.wave, clock)),
    health !== undefined ? say(readings.health, clock) : total !== undefined && say(readings.total, clock),
    threshold !== undefined && say(readings.threshold, clock),
    deadline !== undefined && say(readings.deadline, { deadline: clockTime(deadline) }),
    isFinished && readings.finished,
  ]
    .filter(Boolean)
    .join(' · ');
}
