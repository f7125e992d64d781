import { scaleLinear, type ScaleLinear } from 'd3-scale';
import { curveStepAfter, line } from 'd3-shape';
import type { ComponentChildren, VNode } from 'preact';
import type { WaveSpan } from './waves.js';

type Scale = ScaleLinear<number, number>;
type Point = [number, number];

// The chart stretches to any width. Its strokes do not, and its labels are HTML.
const WIDTH = 1000;
const HEIGHT = 100;

/** Each wave's health against its threshold, above the seconds left to the deadline. */
export function Timeline({ waves, end }: { waves: readonly WaveSpan[]; end: number }): VNode {
  const x = scaleLinear([0, end], [0, WIDTH]).clamp(true);
  const share = scaleLinear([0, 1], [HEIGHT, 0]).clamp(true);
  const countdowns = waves.map(countdownOf);
  const longest = countdowns.flat().reduce((most, [, left]) => Math.max(most, left), 1);
  const seconds = scaleLinear([0, longest], [HEIGHT, 0]).nice(4).clamp(true);
  const pathOf = (y: Scale) =>
    line<Point>(
      ([time]) => x(time),
      ([, value]) => y(value),
    ).digits(1);
  const at = (time: number): { left: string } => ({ left: `${(x(time) / 10).toFixed(2)}%` });

  const fought = waves.filter(({ initial }) => initial > 0);
  const health = fought.map(({ health, initial, end }) =>
    pathOf(share).curve(curveStepAfter)([
      ...health.map(([time, left]): Point => [time, left / initial]),
      [end, 0],
      [health[0]![0], 0],
    ]),
  );
  const thresholds = fought.map(({ start, end, threshold, initial }) =>
    pathOf(share)([start, end].map((time) => [time, threshold / initial])),
  );
  const announcements = waves.flatMap(({ announced, end }) =>
    announced === undefined
      ? []
      : [
          <rect
            class="announcement"
            x={x(announced).toFixed(1)}
            width={Math.max(0, x(end) - x(announced)).toFixed(1)}
            height={HEIGHT}
          />,
        ],
  );
  const starts = <path class="starts" d={waves.map(({ start }) => `M${x(start).toFixed(1)},0v${HEIGHT}`).join('')} />;

  return (
    <div class="timeline">
      <p class="quiet">Each wave's health, from 100% down. The dashed line is its threshold.</p>
      <div class="ticks waves">{waves.map(({ wave, start }) => wave > 0 && <b style={at(start)}>{wave}</b>)}</div>
      <Panel label="Health against its threshold">
        {starts}
        <path class="health" d={health.join('')} />
        <path class="threshold" d={thresholds.join('')} />
      </Panel>
      <p class="quiet">Time to the deadline, from {seconds.domain()[1]} s down. An announcement is shaded.</p>
      <Panel label="Time to the deadline">
        {announcements}
        {starts}
        <path class="deadline" d={countdowns.map(pathOf(seconds)).join('')} />
      </Panel>
      <div class="ticks quiet">
        {x
          .ticks(5)
          .filter((time) => time < 0.93 * end)
          .map((time) => (
            <span style={at(time)}>{time} s</span>
          ))}
      </div>
    </div>
  );
}

function Panel({ label, children }: { label: string; children: ComponentChildren }): VNode {
  return (
    <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} preserveAspectRatio="none" role="img" aria-label={label}>
      {children}
      <path class="cursor" d={`M0,0v${HEIGHT}`} />
    </svg>
  );
}

/** The time left falls a second a second, stops at 0, and jumps when the deadline moves. */
function countdownOf({ deadlines, end }: WaveSpan): Point[] {
  return deadlines.flatMap(([from, deadline], index) => {
    const until = deadlines[index + 1]?.[0] ?? end;
    const times = [from, Math.min(Math.max(deadline, from), until), until];
    return times.map((time): Point => [time, Math.max(0, deadline - time)]);
  });
}
