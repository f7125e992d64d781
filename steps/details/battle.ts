import { STEAM_DAMAGE } from '../given/board.js';
import { SECONDS } from '../support/expected.js';
import type { Details, Reading } from './detail.js';
import { fromEvents, type Event } from './events.js';

const first = (events: Event[], kind: string): Event | undefined => events.find(({ event }) => event === kind);

function between(earlier: unknown, later: unknown): Reading {
  return typeof earlier === 'number' && typeof later === 'number' ? Math.fround(later - earlier) : null;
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

  queue: { 'portal.queue': ({ queue }) => queue },
  "portal's first deadline": { ...ofDeadlines((deadlines) => deadlines[0]), slack: SECONDS },
  "portal's second deadline": { ...ofDeadlines((deadlines) => deadlines[1]), slack: SECONDS },
  'portal interval(s)': ofDeadlines((deadlines) => deadlines.slice(1).map((next, index) => next - deadlines[index]!)),

  'passes of the steps': { 'smoke.passes': ({ passes }) => passes },
  'time left over': { 'smoke.passes': ({ accumulated }) => accumulated },
  'smoke pass(es)': { ...fromEvents(['smoke-pass'], (events) => events.map(({ time }) => time)), slack: SECONDS },

  'time from the completion deadline to the release': {
    ...fromEvents(['pipe-entered', 'pipe-left'], (events) =>
      between(first(events, 'pipe-entered')?.completion, first(events, 'pipe-left')?.time),
    ),
    slack: SECONDS,
  },
  'damage to the blocker(s)': {
    'pipe.run': ({ blockers }) => blockers.map(({ damage }) => damage),
    slack: (stated) => STEAM_DAMAGE * SECONDS(stated),
  },

  'number of checks run': { 'victory.checks': ({ ran }) => ran },
  'blocking zombie(s)': { 'victory.check': ({ blocking }) => blocking.map((index) => index + 1) },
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
