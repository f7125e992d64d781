import type { Input, Output } from '../../protocol/operations.js';
import { STEAM_DAMAGE } from '../given/board.js';
import { Miswritten, NoAnswer } from '../support/errors.js';
import { SECONDS } from '../support/expected.js';
import type { Details, Reading } from './detail.js';
import { fromEvents, type Event } from './events.js';

const first = (events: Event[], kind: string): Event | undefined => events.find(({ event }) => event === kind);

function between(earlier: unknown, later: unknown): number | null {
  return typeof earlier === 'number' && typeof later === 'number' ? Math.fround(later - earlier) : null;
}

/** Walking is our convention, so a subject in which nobody walks is not judged by it. */
function ratioOfWalks(after: Output<'rush.run'>, before: Input<'rush.run'>): Reading {
  if (before.zombies.length !== 2 || before.zombies.some(({ x }) => x === undefined))
    throw new Miswritten('the board must hold two zombies, each with its x');
  const [first, second] = before.zombies.map(
    ({ id, x }) => x! - (after.zombies.find((zombie) => zombie.id === id)?.x ?? NaN),
  );
  if (first === 0 && second === 0) throw new NoAnswer({ verdict: 'unsupported', message: 'needs zombies that walk' });
  return first! / second!;
}

/** At a rate of its own, a subject can be past a deadline by less than a float32 shows. */
function timeToRelease({ events }: Output<'pipe.run'>, { script }: Input<'pipe.run'>): Reading {
  const entry = events.find((each) => each.event === 'pipe-entered');
  if (entry && entry.time !== script?.[0]?.at)
    throw new NoAnswer({ verdict: 'unsupported', message: 'needs an entry in the very update that the script names' });
  return between(entry?.completion, events.find(({ event }) => event === 'pipe-left')?.time);
}

const ofDeadlines = (read: (deadlines: number[]) => Reading): Details[string] =>
  fromEvents(['portal-created', 'portal-emitted'], (events) => read(events.map(({ deadline }) => deadline as number)));

export const battleDetails: Details = {
  outcome: { 'battle.run': ({ outcome }) => outcome },
  'time of the last update': { 'battle.run': ({ time }) => time, slack: SECONDS },
  'time from the last deadline to the finish': {
    ...fromEvents(['deadline', 'finished'], (events) =>
      between(events.findLast(({ event }) => event === 'deadline')?.deadline, first(events, 'finished')?.time),
    ),
    slack: SECONDS,
  },

  'time(s) of creation': { ...fromEvents(['created'], (events) => events.map(({ time }) => time)), slack: SECONDS },
  'row(s) of the zombies on the board': { 'battle.run': ({ zombies }) => zombies.map(({ row }) => row) },
  "ratio of the two zombies' walks": { 'rush.run': ratioOfWalks },

  queue: { 'portal.queue': ({ queue }) => queue },
  "portal's first deadline": { ...ofDeadlines((deadlines) => deadlines[0]), slack: SECONDS },
  "portal's second deadline": { ...ofDeadlines((deadlines) => deadlines[1]), slack: SECONDS },
  "portal's first interval": ofDeadlines(([first, second]) => between(first, second)),
  'portal interval(s)': ofDeadlines((deadlines) => deadlines.slice(1).map((next, index) => next - deadlines[index]!)),

  'passes of the steps': { 'smoke.passes': ({ passes }) => passes },
  'time left over': { 'smoke.passes': ({ accumulated }) => accumulated },
  'plant(s) hit': { 'smoke.targets': ({ plants }) => plants },
  'time(s) between smoke passes': {
    ...fromEvents(['smoke-pass'], (events) =>
      events.slice(1).map(({ time }, index) => between(events[index]!.time, time)),
    ),
    slack: SECONDS,
  },
  'smoke pass(es)': { ...fromEvents(['smoke-pass'], (events) => events.map(({ time }) => time)), slack: SECONDS },

  'time(s) from the entry to the deadlines': {
    ...fromEvents(['pipe-entered'], (events) =>
      events.flatMap(({ time, submerged, underground, completion }) =>
        [submerged, underground, completion].map((deadline) => between(time, deadline)),
      ),
    ),
    slack: SECONDS,
  },
  'time from the completion deadline to the release': {
    'pipe.run': timeToRelease,
    slack: SECONDS,
  },
  'damage to the blocker(s)': {
    'pipe.run': ({ blockers }) => blockers.map(({ damage }) => damage),
    slack: (stated) => STEAM_DAMAGE * SECONDS(stated),
  },

  'number of checks run': { 'victory.checks': ({ ran }) => ran },
  'blocking zombie(s)': { 'victory.check': ({ blocking }) => blocking.map((index) => index + 1) },
  'type(s) that leave the board clear': {
    'victory.check': ({ blocking }, { zombies }) =>
      zombies.filter((_, index) => !blocking.includes(index)).map(({ type }) => type),
  },
  'obstacle(s) to victory': { 'battle.run': ({ blockers }) => [...blockers.zombies, ...blockers.portals] },

  'stored progress': { 'progress.next': ({ progress }) => progress, 'progress.run': ({ progress }) => progress },
  'next level': { 'progress.next': ({ nextLevel }) => nextLevel },
  'level(s) played': { 'progress.run': ({ levels }) => levels.map(({ level }) => level) },
  'end of the run': { 'progress.run': ({ end }) => end },
  'row(s) given in the first level': { 'progress.run': ({ levels }) => levels[0]?.rows },
  'sequence(s) of rows': { 'progress.run': ({ levels }) => levels.map(({ rows }) => rows.join('-')) },
  'length(s) played': {
    'progress.run': ({ levels }) => levels.map(({ lootRecords }) => lootRecords?.[0]?.played ?? null),
  },
};
