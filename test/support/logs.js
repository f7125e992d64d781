// Writes a battle down as games do, and audits what was written.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { catalogWith } from '../../dist/engine/data/catalog.js';
import { gameWith } from '../../dist/engine/data/game.js';
import { namesFrom } from '../../dist/files/play-log/names.js';
import { levelsOf } from '../../dist/files/play-log/read.js';
import { Remarks } from '../../dist/files/play-log/remarks.js';
import { gradeOfFinding } from '../../dist/harness/judge/inspection.js';
import { findingsOf, inspectLogged } from '../../dist/harness/logs/inspect.js';
import { diagnoseLog } from '../../dist/harness/logs/suspects.js';
import { LogAudit } from '../../dist/harness/logs/audit.js';
import { EVENT_KINDS, EVENTS } from '../../dist/protocol/events.js';
import { oracle, scratchFolder } from './cli.js';
import { dice } from './games.js';

export const FIVE = ['wave-started', 'created', 'died', 'won'];
const TIMES = ['time', 'deadline', 'submerged', 'underground', 'completion'];

export const fullLog = ({ heading, events }) => [{ event: 'level', time: 0, ...heading, logs: EVENT_KINDS }, ...events];

/** The child `p2.1` names its portal. */
const withPortals = (events) =>
  events.map((event) =>
    event.event === 'created' && event.marker < 0 ? { ...event, portal: event.zombie.split('.')[0] } : event,
  );

/** The five events with all their fields, and each zombie where it ended up. */
export const fiveEvents = ({ heading, events }) => [
  { event: 'level', time: 0, ...heading },
  ...withPortals(withFinalPlaces(events, FIVE)).filter(({ event }) => FIVE.includes(event)),
];

/** What the five calls of the loggers print. */
export function fivePrints({ heading: { world, level, frame }, events }) {
  const fields = { 'wave-started': ['wave'], created: ['zombie', 'type', 'row'], died: ['zombie'], won: [] };
  const only = (event) =>
    Object.fromEntries(['event', 'time', ...fields[event.event]].map((name) => [name, event[name]]));
  return [
    { event: 'level', time: 0, world, level, frame },
    ...events.filter(({ event }) => FIVE.includes(event)).map(only),
  ];
}

/** Where `placed` or `moved` is not logged, `created` may give the place that the zombie ended up in. */
function withFinalPlaces(events, kinds) {
  const settled = new Map();
  const copies = events.map((event) => ({ ...event }));
  for (const event of copies) {
    if (event.event === 'created') settled.set(event.zombie, event);
    const created = settled.get(event.zombie);
    const isArrival =
      event.event === 'placed' || (event.event === 'moved' && ['circle', 'placement'].includes(event.cause));
    if (isArrival && !kinds.includes(event.event) && !kinds.includes('placed'))
      Object.assign(created, { x: event.x, row: event.row });
  }
  return copies;
}

/** Small numbers, each free again once its owner has left the board. */
function withPooledIds(events, all) {
  const [ids, free, renamed] = [new Map(), [], new Map()];
  for (const event of all) {
    if (event.event === 'created') ids.set(event.zombie, free.pop() ?? ids.size);
    if (event.event === 'erased') free.push(ids.get(event.zombie));
    renamed.set(event.zombie, ids.get(event.zombie));
  }
  return events.map((event) => (event.zombie === undefined ? event : { ...event, zombie: renamed.get(event.zombie) }));
}

/** From the start of some later wave, or up to any line. */
function excerpt(events, { chance, below, pick }) {
  const starts = [...events.keys()].filter((index) => events[index].event === 'wave-started').slice(1);
  const from = starts.length > 0 && chance(0.15) ? pick(starts) : 0;
  const shown = events.slice(from, chance(0.25) ? from + below(events.length - from + 1) : undefined);
  return from > 0 ? shown.map((event, index) => (index === 0 ? { ...event, isFirst: true } : event)) : shown;
}

/** As a person notes it from a video: to the second, and each wave's zombies in any order. */
function byStopwatch(events, { between }) {
  const order = (event) => (event.event === 'wave-started' ? -1 : event.event === 'created' ? between(0, 1) : 2);
  const keyed = events.map((event) => ({ event, order: order(event) }));
  keyed.sort((a, b) => a.event.time - b.event.time || a.order - b.order);
  return keyed.map(({ event }) => ({ ...event, time: Math.round(event.time) }));
}

/** A way to log: which kinds and fields are left out, and how the rest are written. It holds for a whole file. */
export function randomStyle(seed) {
  const { chance, pick, between } = dice(`style ${seed}`);
  const isStopwatch = chance(0.1);
  const [kindShare, fieldShare] = [pick([0.1, 0.5, 0.9, 1]), pick([0.5, 0.9, 1, 1])];
  const visible = [...FIVE, 'announced', 'requested', 'portal-created', 'music', 'dinosaur', 'lost'];
  const kinds = (isStopwatch ? visible : EVENT_KINDS).filter((kind) => chance(FIVE.includes(kind) ? 0.9 : kindShare));
  const fields = kinds.flatMap((kind) => Object.keys(EVENTS[kind].fields).map((field) => `${kind}.${field}`));
  return {
    kinds,
    fields: new Set(fields.filter((field) => chance(/zombie|portal$/.test(field) ? 0.97 : fieldShare))),
    heading: ['world', 'level', 'logs', 'autoNext', 'rush'].filter((field) =>
      chance(/world|level/.test(field) ? 0.95 : 0.5),
    ),
    isStopwatch,
    hasFinalPlaces: chance(0.5),
    hasPooledIds: chance(0.3),
    zero: pick([0, between(0, 5000)]),
    digits: pick([2, 3, 6]),
    namesPortals: chance(0.5),
  };
}

export function styledLog(battle, style, seed) {
  const roll = dice(`log ${seed}`);
  const { kinds, fields, isStopwatch, zero, digits } = style;
  let events = withPortals(style.hasFinalPlaces || isStopwatch ? withFinalPlaces(battle.events, kinds) : battle.events);
  events = excerpt(
    events.filter(({ event }) => kinds.includes(event)),
    roll,
  );
  if (style.hasPooledIds) events = withPooledIds(events, battle.events);
  if (isStopwatch) events = byStopwatch(events, roll);

  const written = (name, value) =>
    typeof value === 'number' && (TIMES.includes(name) || value % 1)
      ? Number((value + (TIMES.includes(name) ? zero : 0)).toFixed(digits))
      : value;
  const isKept = ({ event, isFirst }, name) =>
    name === 'event' ||
    name === 'time' ||
    fields.has(`${event}.${name}`) ||
    (isFirst && name === 'wave') ||
    (name === 'portal' && event === 'created' && style.namesPortals);
  const { frame, conveyor } = battle.heading;
  const stated = Object.fromEntries(
    style.heading.map((name) => [name, name === 'logs' ? kinds : battle.heading[name]]),
  );
  return [
    { event: 'level', time: written('time', 0), frame: isStopwatch ? 1 : frame, conveyor, ...stated },
    ...events.map((event) =>
      Object.fromEntries(
        Object.entries(event).flatMap(([name, value]) => (isKept(event, name) ? [[name, written(name, value)]] : [])),
      ),
    ),
  ];
}

const NAMES = namesFrom(catalogWith());

/** The levels in a file with these events as its lines. */
function levelsIn(events) {
  const lines = events.map((written, index) => ({ line: index + 1, written }));
  const log = { name: 'play.log', kinds: new Set(events.map(({ event }) => event)), lines: () => lines };
  return levelsOf(log, { names: NAMES, remarks: new Remarks() });
}

export function auditEvents(events, require = 'documented') {
  const audit = new LogAudit({});
  for (const logged of levelsIn(events)) audit.add(logged);
  const found = audit.finish([], require);
  const { cases, suspects } = diagnoseLog(audit.faulty, found.cases);
  return { ...found, cases, named: suspects.map(({ misreading }) => misreading.name) };
}

/** The findings of documented grade, without the cost of the statistics. */
export function findingsIn(events) {
  const findings = [...levelsIn(events)].flatMap((logged) => findingsOf(inspectLogged(logged, { game: gameWith({}) })));
  return findings.filter((finding) => gradeOfFinding(finding) === 'documented');
}

export const textOf = (events) => events.map((event) => `${JSON.stringify(event)}\n`).join('');

/** Runs a command on a log, given as events or as its text, in a folder of its own. */
export async function onLog(log, args = ['audit', '--json'], files = {}) {
  const cwd = scratchFolder();
  for (const [name, text] of Object.entries({ 'play.log': Array.isArray(log) ? textOf(log) : log, ...files }))
    writeFileSync(join(cwd, name), text);
  const result = await oracle([...args, 'play.log'], { cwd });
  return { ...result, cwd, results: args.includes('--json') && result.stdout ? JSON.parse(result.stdout) : undefined };
}

export const failures = ({ cases }) => cases.filter(({ verdict }) => verdict === 'failed');
