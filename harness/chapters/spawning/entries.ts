// Where each zombie entered, less its width and its place in the queue: what is left is the stage's X and the jitter.
import { LAST_COLUMN_X } from '../../../engine/data/lawn.js';
import type { Batch } from '../../judge/play/batches.js';
import type { Life } from '../../judge/play/lives.js';
import { mayBeCaptured, seenStanding } from '../../judge/play/places.js';
import { derived, type Play } from '../../judge/play/play.js';
import type { Moment } from '../../judge/play/setting.js';
import { mayPlaceItself } from '../../judge/play/zombies.js';
import { turnsOf } from '../rows/in-battle.js';

export const ENTRY_X = 820;
export const SPACING = 80;
export const MOST_JITTER = 29;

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

/** SPAWN-02, SPAWN-03 */
export const entrancesOf = derived((play): Entrance[] => {
  if (!play.isInOrder) return [];
  const entrances = play.batches.flatMap((batch, place) => {
    const turns = turnsOf(play)[place]!;
    // A zombie whose row or action is unknown hides the queue from there on.
    const hidden = turns.findIndex(
      ({ life, isInDoubt, row }) => isInDoubt || row === undefined || life.type === undefined,
    );
    const queues = new Map<number, number>();
    return (hidden < 0 ? turns : turns.slice(0, hidden)).flatMap(({ life, row }): Entrance[] => {
      const ahead = queues.get(row!) ?? 0;
      queues.set(row!, ahead + 1);
      const standing = play.logs('placed') || mayBeCaptured(play, life) ? undefined : seenStanding(play, life);
      const moment = play.logs('placed') ? life.first.placed : play.request ? standing : life.created;
      const [x, width] = [moment?.x, life.sheet.HitWidth];
      const mayBeMoved = !play.logs('placed') && (x === LAST_COLUMN_X || mayPlaceItself(life));
      if (x === undefined || width === undefined || mayBeMoved) return [];
      return [{ life, batch, moment: moment!, x, row: row!, ahead, rest: x - width - SPACING * ahead }];
    });
  });
  if (play.logs('placed') || play.request) return entrances;
  // `created` may give the X at which a zombie waits for its placement, which shows no spacing.
  const waiting = new Set(entrances.map(({ rest, ahead }) => rest + SPACING * ahead));
  return waiting.size > (play.world === 'dark' ? 5 : 1) ? entrances : [];
});

/** The X's from which a gravestone lets this row's zombies enter. SPAWN-05 */
export function shortcutsOf({ world, request }: Play, row?: number): number[] {
  const shortcuts = world === 'dark' ? (request?.shortcuts ?? []) : [];
  return shortcuts.filter((shortcut) => row === undefined || shortcut.row === row).map(({ x }) => x - 50);
}

/** In a log of Dark, any row of any wave may have a gravestone, which brings its zombies onto the lawn. */
export function mayUseShortcut(play: Play, { rest }: Entrance): boolean {
  if (play.request) return shortcutsOf(play).some((x) => rest >= x && rest <= x + MOST_JITTER);
  return play.world === 'dark' && rest < LAST_COLUMN_X + MOST_JITTER;
}
