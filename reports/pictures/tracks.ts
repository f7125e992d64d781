import type { BattleEvent } from './depicted.js';

/** Where something is, by time. Straight lines join its points, and one with no place ends it. */
export type Track = ([time: number, x: number, row: number] | [time: number])[];

export type Look = 'free' | 'stunned' | 'piped' | 'dying';
type Created = Extract<BattleEvent, { event: 'created' }>;

/** A stretch of a zombie's life in which it looks the same. */
export interface Stretch {
  created: Created;
  look: Look;
  track: Track;
}

const LOOKS: Partial<Record<BattleEvent['event'], Look>> = {
  stunned: 'stunned',
  unstunned: 'free',
  'pipe-entered': 'piped',
  'pipe-left': 'free',
  died: 'dying',
};

/** `left` are the zombies still on the board at `end`. */
export function zombieStretches(
  events: readonly BattleEvent[],
  left: readonly { id: string; x: number; row: number }[],
  end: number,
): Stretch[] {
  const stretches: Stretch[] = [];
  const current = new Map<string, Stretch>();
  const begin = (created: Created, look: Look, point: Track[number]): void => {
    stretches.push({ created, look, track: [point] });
    current.set(created.zombie, stretches.at(-1)!);
  };

  for (const event of events) {
    if (event.event === 'created') begin(event, 'free', [event.time, event.x, event.row]);
    if (event.event === 'created' || !('x' in event) || !current.has(event.zombie)) continue;
    const { created, look, track } = current.get(event.zombie)!;
    const point: Track[number] = [event.time, event.x, event.row];
    if (event.event === 'moved') track.push([event.time, event.fromX, event.fromRow]);
    track.push(point);
    const newLook = look === 'dying' ? undefined : LOOKS[event.event];
    if (newLook || event.event === 'erased') track.push([event.time]);
    if (newLook) begin(created, newLook, point);
  }
  for (const { id, x, row } of left) current.get(id)?.track.push([end, x, row]);
  return stretches;
}

/** The track of something that stands still, from each event that brings it until one that takes it away. */
export function presence(
  events: readonly BattleEvent[],
  brings: (event: BattleEvent) => boolean,
  takes: (event: BattleEvent) => boolean,
): Track {
  return events.flatMap((event): Track => (brings(event) ? [[event.time, 0, 0]] : takes(event) ? [[event.time]] : []));
}
