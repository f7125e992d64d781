import type { BattleEvent, EventKind } from '../../engine/battle/events.js';
import { installWaves, type InstalledWave } from '../../engine/battle/waves.js';
import { gameWith, type Game } from '../../engine/data/game.js';
import type { Input, Output } from '../../protocol/operations.js';
import type { Finding } from './finding.js';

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
  /** Notes a finding unless it holds. Only the first for each rule is kept. */
  insist: (holds: boolean, rule: string, where: string, expected: string, actual: string) => void;
  findings: Finding[];
}

/** The default tick rate is assumed, so a request that states none allows for one this slow. */
const SLOWEST_TICK_RATE = 10;
const UPDATES_OF_SLACK = 3;

export function reviewOf(input: Input<'battle.run'>, output: Output<'battle.run'>): Review {
  const byKind = new Map<string, Seen[]>();
  const byZombie = new Map<string, Seen>();
  output.events.forEach((event, index) => {
    const seen = { ...event, index };
    if (!byKind.get(event.event)?.push(seen)) byKind.set(event.event, [seen]);
    const key = 'zombie' in event && `${event.event} ${event.zombie}`;
    if (key && !byZombie.has(key)) byZombie.set(key, seen);
  });
  const all = <Kind extends EventKind>(kind: Kind): Seen<Kind>[] => (byKind.get(kind) ?? []) as Seen<Kind>[];
  const slack = UPDATES_OF_SLACK / (input.tickRate ?? SLOWEST_TICK_RATE);
  const findings: Finding[] = [];
  return {
    ...gameWith(input),
    input,
    output,
    started: installWaves(input.level).slice(0, all('wave-started').length),
    all,
    first: <Kind extends EventKind>(kind: Kind, zombie: string) =>
      byZombie.get(`${kind} ${zombie}`) as Seen<Kind> | undefined,
    isBefore: (time, other) => time < other - slack - 1e-4 * Math.abs(other),
    insist(holds, rule, where, expected, actual) {
      if (!holds && !findings.some((finding) => finding.rule === rule))
        findings.push({ rule, where, expected, actual });
    },
    findings,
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
