import { scaleLinear } from 'd3-scale';
import type { VNode } from 'preact';
import { clipped } from '../text.js';
import type { BattleEvent, DepictedBattle } from './depicted.js';
import { presence, type Stretch, type Track } from './tracks.js';

// X is the game's own. Y is 0 along the middle of row 0.
const ROWS = [0, 1, 2, 3, 4];
const COLUMNS = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const [WIDTH, HEIGHT] = [64, 76];
const [HOUSE, LEFT, EDGE, FAR] = [120, 200, 776, 1010];
const MOST_PORTALS = 200;

// An adapter can put things anywhere. They are kept within reach of the picture.
const xOf = scaleLinear()
  .domain([-1.5, 12.5])
  .rangeRound([LEFT - WIDTH, LEFT + 13 * WIDTH])
  .clamp(true);
const yOf = scaleLinear()
  .domain([-1, 5])
  .rangeRound([-HEIGHT, 5 * HEIGHT])
  .clamp(true);
const withinReach = (x: number): number => Math.round(Math.min(Math.max(x, -1e5), 1e5));
const inCell = (row: number, column: number): string => `translate(${xOf(column)},${yOf(row)})`;

const SHAPES = {
  zombie: <circle r="20" />,
  child: <path d="M0-26L29 0 0 26-29 0Z" />,
  leader: <rect x="-20" y="-20" width="40" height="40" rx="4" />,
  king: <path d="M-22 20L-26-24-12-10 0-28 12-10 26-24 22 20Z" />,
  fisherman: <path d="M0-30L28 18H-28Z" />,
};
const CIRCLE = <ellipse class="circle" rx="31" ry="35" />;
const PORTAL = <path class="portal" d="M0-32a22 32 0 1 0 .1 0M0-18a11 18 0 1 0 .1 0" />;
const HOLE = <ellipse class="hole" rx="18" ry="10" />;
const BLOCKER = <path class="blocker" d="M-22-22L22 22M22-22L-22 22" />;

/** The script moves whatever has a track. Until then it is hidden. */
function Tracked({
  track,
  children,
  ...rest
}: {
  track: Track;
  class?: string;
  children: VNode | VNode[];
}): VNode | null {
  if (track.length === 0) return null;
  const points = track.map((point) => (point.length === 1 ? point : [point[0], withinReach(point[1]), yOf(point[2])]));
  return (
    <g {...rest} data-track={JSON.stringify(points)} style="display:none">
      {children}
    </g>
  );
}

/** The 5 × 9 lawn. To its right, the queue of zombies is squeezed to fit. */
export function Lawn(props: {
  depicted: DepictedBattle;
  events: readonly BattleEvent[];
  zombies: readonly Stretch[];
}): VNode {
  const { depicted, events, zombies } = props;
  const furthest = zombies
    .flatMap(({ track }) => track)
    .reduce((most, [, x = 0]) => Math.max(most, withinReach(x)), FAR);
  const top = -HEIGHT / 2;
  return (
    <svg
      class="lawn"
      viewBox={`80 ${top - 26} ${FAR + 35 - 80} ${5 * HEIGHT + 28}`}
      role="img"
      aria-label="The lawn"
      data-edge={EDGE}
      data-squeeze={(FAR - EDGE) / (furthest - EDGE)}
    >
      <rect class="street" x={EDGE} y={top} width={FAR + 35 - EDGE} height={5 * HEIGHT} />
      {ROWS.map((row) => [
        <text class="label" x={LEFT - 20} y={yOf(row)}>
          {row}
        </text>,
        COLUMNS.map((column) => (
          <rect
            class={`grass-${(row + column) % 2}`}
            x={LEFT + WIDTH * column}
            y={top + yOf(row)}
            width={WIDTH}
            height={HEIGHT}
          />
        )),
      ])}
      {COLUMNS.map((column) => (
        <text class="label" x={xOf(column)} y={top - 14}>
          {column}
        </text>
      ))}
      <text class="label" x={HOUSE} y={top - 14}>
        house
      </text>
      <path class="house" d={`M${HOUSE} ${top}v${5 * HEIGHT}`} />
      {depicted.level.pipes?.map((pipe, index) => pipeOf(pipe, index, events))}
      {depicted.level.smokeHoles?.map((hole, index) => holeOf(hole, index, events))}
      {events
        .filter((event) => event.event === 'portal-created')
        .slice(0, MOST_PORTALS)
        .map((portal) => (
          <Tracked
            track={presence(
              events,
              (event) => event === portal,
              (event) => event.event === 'portal-removed' && event.portal === portal.portal,
            )}
          >
            <g transform={inCell(portal.row, portal.column)}>
              <title>{clipped(`${portal.portal}: ${portal.family}`, 100)}</title>
              {PORTAL}
            </g>
          </Tracked>
        ))}
      <Tracked
        track={presence(
          events,
          ({ event }) => event === 'circle-created',
          ({ event }) => event === 'circle-removed',
        )}
      >
        <g transform={inCell(2, 8)}>{CIRCLE}</g>
      </Tracked>
      {zombies.map(({ created, look, track }) => {
        const role =
          depicted.roles.get(created.type) ?? (created.leader ? 'leader' : created.marker < 0 ? 'child' : 'zombie');
        return (
          <Tracked track={track} class={`zombie ${role} ${look}`}>
            <title>{clipped(`${created.zombie} ${created.type}, level ${created.level}`, 100)}</title>
            {SHAPES[role]}
            <text>{look === 'dying' ? '✕' : clipped(created.zombie.replace('.flag', '⚑'), 6)}</text>
          </Tracked>
        );
      })}
    </svg>
  );
}

function pipeOf(
  pipe: { row: number; entryColumn: number; exitColumn: number },
  index: number,
  events: readonly BattleEvent[],
): VNode {
  const { row, entryColumn, exitColumn } = pipe;
  return (
    <>
      <path class="pipe" d={`M${xOf(entryColumn)} ${yOf(row)}H${xOf(exitColumn)}`} />
      {(['entry', 'exit'] as const).map((end) => {
        const is = (kind: string) => (event: BattleEvent) =>
          event.event === kind && 'end' in event && event.pipe === index && event.end === end;
        return (
          <Tracked track={presence(events, is('pipe-blocked'), is('pipe-unblocked'))}>
            <g transform={inCell(row, end === 'entry' ? entryColumn : exitColumn)}>{BLOCKER}</g>
          </Tracked>
        );
      })}
    </>
  );
}

/** Its smoke covers the block of cells around it, as far as the lawn goes. */
function holeOf(
  { row, column }: { row: number; column: number },
  index: number,
  events: readonly BattleEvent[],
): VNode {
  const is = (kind: string) => (event: BattleEvent) => event.event === kind && 'hole' in event && event.hole === index;
  const rows = ROWS.filter((other) => Math.abs(other - row) <= 1);
  const columns = COLUMNS.filter((other) => Math.abs(other - column) <= 1);
  return (
    <>
      <Tracked track={presence(events, is('smoke-active'), is('smoke-cleared'))}>
        <rect
          class="smoke"
          x={xOf(columns[0]! - 0.5)}
          y={yOf(rows[0]! - 0.5)}
          width={WIDTH * columns.length}
          height={HEIGHT * rows.length}
          rx="24"
        />
      </Tracked>
      <g transform={inCell(row, column)}>{HOLE}</g>
    </>
  );
}

/** The key to those shapes that this battle has. */
export function LawnKey({ depicted, events }: { depicted: DepictedBattle; events: readonly BattleEvent[] }): VNode {
  const has = (kind: BattleEvent['event']): boolean => events.some(({ event }) => event === kind);
  const created = events.filter((event) => event.event === 'created');
  const hasRole = (role: string): boolean => created.some(({ type }) => depicted.roles.get(type) === role);
  const zombie = (role: keyof typeof SHAPES, look = ''): VNode => (
    <g class={`zombie ${role} ${look}`}>{SHAPES[role]}</g>
  );
  const entries: [string, unknown, VNode][] = [
    ['zombie', true, zombie('zombie')],
    ['leader', created.some(({ leader }) => leader), zombie('leader')],
    ['King', hasRole('king'), zombie('king')],
    ['Fisherman', hasRole('fisherman'), zombie('fisherman')],
    ["portal's child", has('portal-emitted'), zombie('child')],
    ['stunned', has('stunned'), zombie('zombie', 'stunned')],
    ['in a pipe', has('pipe-entered'), zombie('zombie', 'piped')],
    [
      'dying',
      has('died'),
      <g class="zombie dying">
        {SHAPES.zombie}
        <text>✕</text>
      </g>,
    ],
    ['circle', has('circle-created'), CIRCLE],
    ['portal', has('portal-created'), PORTAL],
    ['pipe', depicted.level.pipes?.length, <path class="pipe" d="M-14 0H14" />],
    ['blocker', has('pipe-blocked'), BLOCKER],
    ['smoke hole', depicted.level.smokeHoles?.length, HOLE],
    ['smoke', has('smoke-active'), <rect class="smoke" x="-30" y="-30" width="60" height="60" rx="12" />],
  ];
  return (
    <ul class="key quiet">
      {entries
        .filter(([, isUsed]) => isUsed)
        .map(([name, , shape]) => (
          <li>
            <svg viewBox="-36 -36 72 72" aria-hidden="true">
              {shape}
            </svg>{' '}
            {name}
          </li>
        ))}
    </ul>
  );
}
