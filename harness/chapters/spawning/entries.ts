// Where each zombie entered, less its width and its place in the queue: what is left is the stage's X and the jitter.
import { LAST_COLUMN_X, ROWS } from '../../../engine/data/lawn.js';
import type { Batch } from '../../judge/play/batches.js';
import type { Life } from '../../judge/play/lives.js';
import { mayBeCaptured, seenStanding, type Sighting } from '../../judge/play/places.js';
import { derived, type Play } from '../../judge/play/play.js';
import type { Moment } from '../../judge/play/setting.js';
import { mayPlaceItself } from '../../judge/play/zombies.js';
import { turnsOf, type Turn } from '../rows/turns.js';

export const ENTRY_X = 820;
export const SPACING = 80;
export const MOST_JITTER = 29;

/** SPAWN-05 */
const BEFORE_GRAVESTONE = 50;

export interface Entrance {
  life: Life;
  batch: Batch;
  moment: Moment;
  x: number;
  row: number;
  /** The action's earlier zombies in its row. */
  ahead: number;
  /** `X − hit width − 80·k` */
  rest: number;
}

/** A sight of it where it entered. Undefined if something may have moved it before any. */
function sightOfEntry(play: Play, life: Life): Sighting | undefined {
  if (play.logs('placed')) return life.first.placed;
  if (mayPlaceItself(life) || (play.request && mayBeCaptured(play, life))) return undefined;
  const sighting = play.request ? seenStanding(play, life) : life.created;
  return sighting?.x === LAST_COLUMN_X ? undefined : sighting;
}

function entrancesIn(play: Play, batch: Batch, turns: readonly Turn[]): Entrance[] {
  const entrances: Entrance[] = [];
  const queues = new Map<number, number>();
  for (const { life, isInDoubt, row } of turns) {
    // A zombie whose row or action is unknown hides the queue from there on.
    if (isInDoubt || row === undefined || life.type === undefined) break;
    const ahead = queues.get(row) ?? 0;
    queues.set(row, ahead + 1);
    const [moment, width] = [sightOfEntry(play, life), life.sheet.HitWidth];
    if (moment?.x === undefined || width === undefined) continue;
    entrances.push({ life, batch, moment, x: moment.x, row, ahead, rest: moment.x - width - SPACING * ahead });
  }
  return entrances;
}

/** `created` may give the X at which a zombie waits for its placement, which shows no spacing. Dark may have one for each row. */
function mayBeWaiting(play: Play, entrances: readonly Entrance[]): boolean {
  if (play.logs('placed') || play.request) return false;
  const places = new Set(entrances.map(({ rest, ahead }) => rest + SPACING * ahead));
  return places.size <= (play.world === 'dark' ? ROWS.length : 1);
}

/** SPAWN-02, SPAWN-03 */
export const entrancesOf = derived((play): Entrance[] => {
  if (!play.isInOrder) return [];
  const entrances = play.batches.flatMap((batch, place) => entrancesIn(play, batch, turnsOf(play)[place]!));
  return mayBeWaiting(play, entrances) ? [] : entrances;
});

/** The X's from which a gravestone lets this row's zombies enter. SPAWN-05 */
export function shortcutsOf({ world, request }: Play, row?: number): number[] {
  const shortcuts = world === 'dark' ? (request?.shortcuts ?? []) : [];
  return shortcuts
    .filter((shortcut) => row === undefined || shortcut.row === row)
    .map(({ x }) => x - BEFORE_GRAVESTONE);
}

/** In a log of Dark, any row of any wave may have a gravestone, which brings its zombies onto the lawn. */
export function mayUseShortcut(play: Play, { rest }: Entrance): boolean {
  if (play.request) return shortcutsOf(play).some((x) => rest >= x && rest <= x + MOST_JITTER);
  return play.world === 'dark' && rest < LAST_COLUMN_X + MOST_JITTER;
}
