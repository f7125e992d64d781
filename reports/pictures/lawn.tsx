import { max, range } from 'd3-array';
import type { VNode } from 'preact';
import { clipped } from '../../language/text.js';
import type { Wording } from './depicted.js';
import type { Fixture } from './fixtures.js';
import { columnX, ROWS, type Look, type Piece, type Role } from './pieces.js';
import { during, type Replay, type Step } from './replay.js';
import { say, typeIn } from './say.js';

/** A replay, and what stands on its lawn. */
export interface Staged extends Replay {
  pieces: readonly Piece[];
  fixtures: readonly Fixture[];
  /** The origins of the pieces that the mark is about. */
  markedLives: readonly Step[];
}

const COLUMNS = range(9);
// In the game's X. The ground begins a column and a half before the lawn, so that the house is on it.
const [START, EDGE] = [columnX(-2), columnX(8.5)];
// An adapter can put things anywhere. The queue is squeezed only so far.
const [SHORTEST_STREET, LONGEST_STREET] = [1010, 4000];
const LONGEST_LABEL = 7;

/** The X at which the queue ends, for every side. */
export function streetEnd(sides: readonly Staged[]): number {
  const points = sides.flatMap(({ pieces }) => pieces.flatMap(({ track }) => track));
  return Math.min(Math.max(max(points, ([, x]) => x) ?? 0, SHORTEST_STREET), LONGEST_STREET);
}

/** The 5 × 9 lawn and the queue to its right, as a grid. The page's script puts the pieces in their rows. */
export function Lawn({ side, furthest }: { side: Staged; furthest: number }): VNode {
  const { words, fixtures } = side;
  const area = ({ rows, columns }: Pick<Fixture, 'rows' | 'columns'>): string =>
    `grid-area:${rows[0] + 2}/${columns[0] + 3}/${rows[1] + 3}/${columns[1] + 4}`;
  return (
    <div class="lawn" role="img" aria-label={words.lawn.name}>
      {COLUMNS.map((column) => (
        <small style={area({ rows: [-1, -1], columns: [column, column] })}>{column}</small>
      ))}
      <small class="street-name">{words.lawn.street}</small>
      <i class="grass" />
      <i class="house" />
      {fixtures.map((fixture) => (
        <i
          class={classOf(fixture.kind, fixture.look)}
          style={area(fixture)}
          {...(fixture.span && during(fixture.span))}
        />
      ))}
      {ROWS.map((row) => (
        <div class="lawn-row" data-row={row} style={`--row:${row + 2}`}>
          <small>{row}</small>
          <div class="ground" data-left={START} data-right={EDGE} />
          <div class="street" data-left={EDGE} data-right={furthest} />
          <b class="count" />
        </div>
      ))}
    </div>
  );
}

const classOf = (...names: (string | false | undefined)[]): string => names.filter(Boolean).join(' ');

/** Who is in each row, from the house outwards. Its template holds every piece, for the lawn too. */
export function Roll({ side }: { side: Staged }): VNode {
  const { words, pieces, markedLives } = side;
  return (
    <dl class="roll">
      {[...ROWS, undefined].map((row) => (
        <div data-row={row ?? ''} hidden>
          <dt>
            {row === undefined ? words.lawn.noRow : say(words.lawn.row, { row })} <b class="count" />
          </dt>
          <dd />
        </div>
      ))}
      <template>
        {pieces.map((piece) => {
          const { id, role, look, origin, row = '', from, until, track } = piece;
          const label = labelOf(id);
          return (
            <span data-piece={JSON.stringify([origin.index, row, from, until ?? null, track.map(rounded)])}>
              <b
                class={classOf('token', role, look, markedLives.includes(origin) && 'marked')}
                data-label={label === id ? undefined : label}
              >
                {clipped(id, 60)}
              </b>{' '}
              {describe(piece, side)}
            </span>
          );
        })}
      </template>
    </dl>
  );
}

const rounded = ([time, x]: [number, number]): number[] => [time, Math.round(Math.min(Math.max(x, -1e5), 1e5))];

/** A game's own IDs tend to differ at the end. */
function labelOf(id: string): string {
  const letters = [...id.replace(/\.flag$/, '.⚑')];
  return letters.length > LONGEST_LABEL ? `…${letters.slice(2 - LONGEST_LABEL).join('')}` : letters.join('');
}

function describe({ role, look, origin, queue }: Piece, wording: Wording): string {
  const { words, nameOf } = wording;
  const { type, level, family, column } = origin;
  const isPortal = role === 'portal';
  return [
    isPortal
      ? say(words.lawn.portal, {
          family: family && nameOf(family, 'family'),
          portal: words.shapes[look ?? role],
          column,
        })
      : say(words.lawn.zombie, { ...(type && typeIn(type, wording)), level }),
    role === 'leader' && words.shapes.leader,
    !isPortal && look && words.shapes[look],
    queue?.length && say(words.lawn.queue, { queue: queue.map((type) => nameOf(type)).join(words.comma) }),
  ]
    .filter(Boolean)
    .join(words.comma);
}

/** The key to those shapes that these battles have. */
export function LawnKey({ sides }: { sides: readonly Staged[] }): VNode {
  const { words, isWhole } = sides[0]!;
  const pieces = sides.flatMap((side) => side.pieces);
  const tokens = new Map<Role | Look, string>([
    ...pieces.map(({ role }) => [role, role] as const),
    ...pieces.flatMap(({ role, look }) =>
      look ? [[look, `${role === 'portal' ? role : 'zombie'} ${look}`] as const] : [],
    ),
  ]);
  const fixtures = new Set(sides.flatMap((side) => side.fixtures.flatMap(({ kind }) => (kind === 'pipe' ? [] : kind))));
  return (
    <div class="lawn-key quiet">
      <ul class="key">
        {[...tokens].map(([name, classes]) => (
          <li>
            <b class={`token ${classes}`} /> {words.shapes[name]}
          </li>
        ))}
        {[...fixtures, 'house' as const].map((kind) => (
          <li>
            <i class={kind} /> {words.shapes[kind]}
          </li>
        ))}
      </ul>
      <p>
        {isWhole ? words.lawn.ids : words.lawn.lastSeen} {words.lawn.counts} {words.lawn.dots}
      </p>
    </div>
  );
}
