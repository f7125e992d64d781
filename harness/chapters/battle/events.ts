import type { EventKind } from '../../../engine/battle/events.js';
import type { Purpose } from '../../../engine/random/purpose.js';
import type { RuleId } from '../../../engine/rule-id.js';
import type { Aspect } from '../../../protocol/aspects.js';
import { EVENTS, isEventKind, type EventEntry } from '../../../protocol/events.js';
import type { Event } from '../../judge/pairing.js';

/** A recording may hold a kind that we do not know. */
const entryOf = ({ event }: Event): EventEntry | undefined => (isEventKind(event) ? EVENTS[event] : undefined);

/** Where an event says why it happened, the rule of that cause governs it. */
const CAUSES: Record<string, RuleId> = {
  countdown: 'CLOCK-01',
  health: 'CLOCK-03',
  announcement: 'CLOCK-05',
  circle: 'CIRCLE-01',
  placement: 'KING-05',
  pipe: 'PIPE-04',
  rejection: 'KING-06',
  idle: 'KING-09',
};

const CHILD: Record<string, RuleId> = {
  type: 'PORTAL-01',
  level: 'PORTAL-06',
  marker: 'PORTAL-05',
  rushing: 'RUSH-02',
  x: 'PORTAL-11',
  y: 'PORTAL-11',
  row: 'PORTAL-11',
};

export const isChild = ({ zombie }: Event): boolean => /^p\d+\./.test(String(zombie));

/** The rule that governs one field of an event, or with no field its happening. `earlier` are the events before it. */
export function ruleOf(event: Event, name: string, earlier: () => Event[]): RuleId {
  const kind = event.event as EventKind;
  const { rule = 'BATTLE-02', fieldRules: fields } = entryOf(event) ?? {};
  if ((kind === 'created' || kind === 'placed') && isChild(event)) return CHILD[name] ?? fields?.[name] ?? 'PORTAL-04';
  if (name === 'level' && String(event.zombie).endsWith('.flag')) return 'PLAN-13';
  if (event.item === 'plantfood') return 'FOOD-06';
  if (event.automatic) return 'NEXT-03';
  if (kind === 'wave-started') {
    const { wave = 0 } = event;
    if (earlier().some((one) => one.event === 'announced' && one.wave === wave - 1)) return 'CLOCK-05';
    return wave === 1 ? 'CLOCK-01' : rule;
  }
  if (kind === 'moved' && event.cause === 'placement' && event.row === event.fromRow) return 'KING-02';
  if ((kind === 'smoke-alert' || kind === 'smoke-roar') && earlier().some((one) => one.event === 'smoke-cleared'))
    return 'SMOKE-06';
  return (
    fields?.[name] ??
    (typeof event.cause === 'string' && Object.hasOwn(CAUSES, event.cause) ? CAUSES[event.cause]! : rule)
  );
}

const FIELD_ASPECTS: [Aspect, string[]][] = [
  ['timing', ['time', 'deadline', 'submerged', 'underground', 'completion']],
  ['placement', ['x', 'y', 'row', 'column', 'fromX', 'fromRow', 'rushing']],
  ['strength', ['level', 'body', 'helmet', 'damage']],
];

export function aspectOf(event: Event, name: string): Aspect {
  return FIELD_ASPECTS.find(([, names]) => names.includes(name))?.[0] ?? entryOf(event)?.aspect ?? 'timing';
}

/** The purposes of the draws that can decide each field. */
export const PURPOSES: Record<string, Purpose[]> = {
  row: ['row', 'free row'],
  x: ['jitter'],
  level: ['zombie level', "child's level"],
  fraction: ['threshold fraction'],
  threshold: ['threshold fraction'],
  deadline: ['wave interval', 'portal interval', 'first emission'],
  queue: ['portal queue'],
};

/** The rule that orders the draws which an event has spent. */
export function drawRule({ event, portal }: Event, stream: string): RuleId {
  if (stream === 'wave') return event === 'snapshot' || event === 'deadline' ? 'CLOCK-08' : 'SPAWN-07';
  if (stream === 'library') return portal !== undefined ? 'PORTAL-09' : 'KING-08';
  return stream !== 'global' ? 'RNG-06' : event === 'portal-created' ? 'PORTAL-09' : 'PORTAL-10';
}
