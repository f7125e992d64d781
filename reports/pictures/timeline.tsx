import { max } from 'd3-array';
import { scaleLinear, type ScaleLinear } from 'd3-scale';
import { curveStepAfter, line, type Line } from 'd3-shape';
import type { ComponentChildren, VNode } from 'preact';
import type { Replay } from './replay.js';
import { say } from './say.js';
import { sideOf } from './sides.js';
import { waveSpans, type WaveSpan } from './waves.js';

type Scale = ScaleLinear<number, number>;
type Point = [number, number];

// A chart stretches to any width. Its strokes do not, and its labels are HTML.
const WIDTH = 1000;
const HEIGHT = 100;
const MOST_WAVES = 1000;

/** Each wave's health against its threshold, above the seconds left to the deadline. The sides share their scales. */
export function Timeline({ sides, end }: { sides: readonly Replay[]; end: number }): VNode {
  const { words } = sides[0]!;
  const spans = sides.map((side) => waveSpans(side).slice(0, MOST_WAVES));
  const x = scaleLinear([0, end], [0, WIDTH]).clamp(true);
  const longest = max(spans.flat().flatMap(countdownOf), ([, left]) => left);
  const seconds = scaleLinear([0, Math.max(1, longest ?? 0)], [HEIGHT, 0])
    .nice(4)
    .clamp(true);
  const at = (time: number): { left: string } => ({ left: `${(x(time) / 10).toFixed(2)}%` });

  const chart = (caption: string, hasNumbers: boolean, draw?: (waves: WaveSpan[]) => ComponentChildren): VNode => (
    <div class={draw ? 'chart' : 'chart bare'}>
      <p class="quiet">{caption}</p>
      {spans.map((waves, index) => {
        const [name, { markedTime }] = [sideOf(sides, index), sides[index]!];
        return (
          <div class={name}>
            {name && <b class="side-name">{words[name]}</b>}
            {hasNumbers && (
              <div class="ticks waves">
                {waves.map(({ wave = 0, start }) => wave > 0 && <b style={at(start)}>{wave}</b>)}
              </div>
            )}
            <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} preserveAspectRatio="none" role="img" aria-label={caption}>
              <path class="starts" d={waves.map(({ start }) => upright(x(start))).join('')} />
              {draw?.(waves)}
              {markedTime !== undefined && <path class="marked-time" d={upright(x(markedTime))} />}
              <path class="cursor" d={upright(0)} />
            </svg>
          </div>
        );
      })}
    </div>
  );

  return (
    <div class="timeline">
      {spans.flat().some(({ initial = 0, health }) => initial > 0 && health.length > 0)
        ? chart(words.charts.health, true, (waves) => healthOf(waves, x))
        : chart(words.charts.waves, true)}
      {longest !== undefined &&
        chart(say(words.charts.deadline, { seconds: seconds.domain()[1] }), false, (waves) => [
          waves.map((wave) => announcementOf(wave, x)),
          <path class="deadline" d={waves.map(countdownOf).map(pathOf(x, seconds)).join('')} />,
        ])}
      <div class="ticks quiet">
        {x.ticks(5).map((time) => (
          <span style={at(time)}>{say(words.seconds, { time })}</span>
        ))}
      </div>
    </div>
  );
}

const upright = (x: number): string => `M${x.toFixed(1)},0v${HEIGHT}`;

function pathOf(x: Scale, y: Scale): Line<Point> {
  return line<Point>(
    ([time]) => x(time),
    ([, value]) => y(value),
  ).digits(1);
}

function healthOf(waves: readonly WaveSpan[], x: Scale): VNode[] {
  const paths = waves.flatMap(({ start, end, initial = 0, threshold, health }) => {
    if (initial <= 0 || health.length === 0) return [];
    const y = scaleLinear([0, initial], [HEIGHT, 0]).clamp(true);
    return {
      area: pathOf(x, y).curve(curveStepAfter)([...health, [end, 0], [health[0]![0], 0]]),
      dashes: threshold === undefined ? '' : pathOf(x, y)([start, end].map((time) => [time, threshold])),
    };
  });
  return [
    <path class="health" d={paths.map(({ area }) => area).join('')} />,
    <path class="threshold" d={paths.map(({ dashes }) => dashes).join('')} />,
  ];
}

function announcementOf({ announced, end }: WaveSpan, x: Scale): VNode | undefined {
  if (announced === undefined) return undefined;
  const width = (x(end) - x(announced)).toFixed(1);
  return <rect class="announcement" x={x(announced).toFixed(1)} width={width} height={HEIGHT} />;
}

/** The time left falls a second a second, stops at 0, and jumps when the deadline moves. */
function countdownOf({ deadlines, end }: WaveSpan): Point[] {
  return deadlines.flatMap(([from, deadline], index) => {
    const until = deadlines[index + 1]?.[0] ?? end;
    const times = [from, Math.min(Math.max(deadline, from), until), until];
    return times.map((time): Point => [time, Math.max(0, deadline - time)]);
  });
}
