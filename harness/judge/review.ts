import type { BattleEvent, EventKind } from '../../engine/battle/events.js';
import { installWaves, type InstalledWave } from '../../engine/battle/waves.js';
import { gameWith, type Game } from '../../engine/data/game.js';
import type { Input, Output } from '../../protocol/operations.js';
import type { Inspection } from './inspection.js';
import { slackAt } from './tolerance.js';

/** An event, with its place in the trace. */
export type Seen<Kind extends EventKind = EventKind> = BattleEvent<Kind> & { index: number };

/** A battle that some subject played, ready to be looked into. */
export interface Review extends Game {
  input: Input<'battle.run'>;
  output: Output<'battle.run'>;
  /** The level's waves, as many as the trace says were started. */
  started: InstalledWave[];
  all: <Kind extends EventKind>(kind: Kind) => Seen<Kind>[];
  /** The first event of a kind that names a zombie. */
  first: <Kind extends EventKind>(kind: Kind, zombie: string) => Seen<Kind> | undefined;
  /** Whether one time is before another by more than rounding, the tick rate or the order within an update explain. */
  isBefore: (time: number, other: number) => boolean;
  insist: Inspection['insist'];
}

export function reviewOf(input: Input<'battle.run'>, output: Output<'battle.run'>, inspection: Inspection): Review {
  const byKind = new Map<string, Seen[]>();
  const byZombie = new Map<string, Seen>();
  output.events.forEach((event, index) => {
    const seen = { ...event, index };
    if (!byKind.get(event.event)?.push(seen)) byKind.set(event.event, [seen]);
    const key = 'zombie' in event && `${event.event} ${event.zombie}`;
    if (key && !byZombie.has(key)) byZombie.set(key, seen);
  });
  const all = <Kind extends EventKind>(kind: Kind): Seen<Kind>[] => (byKind.get(kind) ?? []) as Seen<Kind>[];

  return {
    ...gameWith(input),
    input,
    output,
    started: installWaves(input.level).slice(0, all('wave-started').length),
    all,
    first: <Kind extends EventKind>(kind: Kind, zombie: string) =>
      byZombie.get(`${kind} ${zombie}`) as Seen<Kind> | undefined,
    isBefore: (time, other) => time < other - slackAt(other, input.tickRate),
    insist: inspection.insist.bind(inspection),
  };
}

export function inSeconds(time: number): string {
  return `${Number(time.toFixed(3))} s`;
}

/** When a zombie died, was removed or was erased, whichever came first. */
export function endOf({ first }: Review, zombie: string): number {
  const ends = [first('died', zombie), first('removed', zombie), first('erased', zombie)];
  return Math.min(...ends.map((event) => event?.time ?? Infinity));
}
