// The measurements of play logs, which the quick tests take in small and the full ones in large.
import { group } from 'd3-array';
import { dice, playBattle } from './games.js';
import { auditEvents, failures, findingsIn, fullLog, randomStyle, styledLog } from './logs.js';

/** What is held against a right game at the default grade, with the seed of each. */
export function falseFindings(game, count, first = 0, fixed = {}) {
  return Array.from({ length: count }, (_, index) => first + index).flatMap((seed) => {
    const battle = playBattle(game, seed, fixed);
    const findings = [fullLog(battle), styledLog(battle, randomStyle(seed), seed)].flatMap(findingsIn);
    return findings.map(
      ({ rule, where, expected, actual }) => `seed ${seed}: ${rule}, ${where}: ${expected}; ${actual}`,
    );
  });
}

/** Right battles in which, between them, every kind of event happens. */
export function assortedBattles(game, count) {
  const places = [
    ['dark', 24],
    ['steam', 52],
    ['modern', 13],
    ['eighties', 13],
    ['beach', 31],
    ['dino', 13],
    ['pirate', 9],
    ['future', 52],
    ['steam', 31],
    ['egypt', 3],
    ['skycity', 52],
  ];
  return Array.from({ length: count }, (_, seed) => {
    const [world, level] = places[seed % places.length];
    return playBattle(game, seed, { world, level, tickRate: 16 });
  });
}

/** Another value for a field: a near one, or one that it has elsewhere. */
function otherValue(event, field, others, { pick }) {
  const value = event[field];
  if (typeof value === 'boolean') return !value;
  const elsewhere = pick(others)[field];
  return typeof value === 'number'
    ? pick([value + 1, value - 1, 2 * value, value + 45, value - 45, elsewhere])
    : elsewhere;
}

/** A right log with one thing wrong, or perhaps not: a line lost, repeated, moved, changed, or taken from another level. */
function tampered([heading, ...events], byKind, roll) {
  const { pick, between } = roll;
  const kind = pick([...new Set(events.map(({ event }) => event)), 'created', 'created']);
  const ofKind = events.filter((each) => each.event === kind);
  const type = pick([...new Set(ofKind.map((each) => each.type))]);
  const event = pick(ofKind.filter((each) => each.type === type));
  const index = events.indexOf(event);
  const field = pick(Object.keys(event).filter((name) => !['event', 'time', 'draws'].includes(name)));
  const shift = pick([-1, 1]) * pick([0.8, 3, 7, 20]);
  const moved = (each) => ({ ...each, time: Math.max(0, each.time + shift) });
  const changed = () => events.with(index, { ...event, [field]: otherValue(event, field, byKind.get(kind), roll) });
  const edited = pick([
    () => events.toSpliced(index, 1),
    () => events.toSpliced(index, 0, pick([event, moved(event)])),
    () => events.with(index, moved(event)),
    () => events.toSpliced(index, 1).toSpliced(Math.max(0, index - Math.ceil(between(0, 30))), 0, event),
    () => events.map((each, place) => (place < index ? each : moved(each))),
    () => events.toSpliced(index, 0, { ...pick(pick([...byKind.values()])), time: event.time, zombie: event.zombie }),
    () => [...events.slice(0, index), { event: 'won', time: event.time }],
    () =>
      events.map((each) => (ofKind.includes(each) && each.type === type ? { ...each, [field]: event[field] } : each)),
    changed,
    changed,
    changed,
  ])();
  return [heading, ...edited.sort((a, b) => a.time - b.time)];
}

/** The documented rules that some tampering with these right logs breaks. */
export function brokenByTampering(logs, tries) {
  const byKind = group(
    logs.flatMap((log) => log.slice(1)),
    ({ event }) => event,
  );
  const roll = dice('tampering');
  const broken = new Set();
  for (let count = 0; count < tries; count++) {
    for (const { rule } of findingsIn(tampered(logs[count % logs.length], byKind, roll))) broken.add(rule);
  }
  return broken;
}

/** The rules that a whole audit holds against many right levels, all logged in one random way. */
export function falseAccusations(battles, seed) {
  const style = randomStyle(seed);
  const log = battles.flatMap((battle, index) => styledLog(battle, style, `${seed} ${index}`));
  return failures(auditEvents(log)).map(({ rule, title, actual }) => `style ${seed}: ${rule}, ${title}: ${actual}`);
}
