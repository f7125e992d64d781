import type { EventKind } from '../../../engine/battle/events.js';
import type { Aspect } from '../aspects.js';

/** An event as it is compared: a recording may leave out all but its kind. */
export interface Event {
  event: string;
  time?: number;
  wave?: number;
  [field: string]: unknown;
}

/** The aspect of the event's happening at all, the rule that governs it, and the fields that other rules govern. */
type Kind = [aspect: Aspect, rule: string, fields?: Record<string, string>];

export const KINDS: Record<EventKind, Kind> = {
  'button-shown': ['timing', 'NEXT-01'],
  requested: ['timing', 'NEXT-02'],
  announced: ['timing', 'CLOCK-05'],
  'wave-started': ['timing', 'CLOCK-04'],
  snapshot: ['strength', 'HEALTH-01', { fraction: 'HEALTH-05', threshold: 'HEALTH-05' }],
  health: ['timing', 'HEALTH-07'],
  deadline: ['timing', 'CLOCK-02'],
  finished: ['timing', 'CLOCK-07'],

  created: [
    'composition',
    'SPAWN-01',
    { row: 'ROW-13', x: 'SPAWN-07', body: 'STRENGTH-05', helmet: 'STRENGTH-05', rushing: 'RUSH-01' },
  ],
  carrier: ['rewards', 'FOOD-04'],
  placed: ['placement', 'SPAWN-02'],
  moved: ['placement', 'BATTLE-03'],
  rejected: ['placement', 'KING-06'],
  music: ['composition', 'JAM-13'],
  dinosaur: ['composition', 'DINO-05'],

  harmed: ['strength', 'BATTLE-03'],
  changed: ['timing', 'BATTLE-03'],
  'rush-ended': ['placement', 'RUSH-03'],
  retreated: ['placement', 'STRENGTH-09'],
  died: ['timing', 'BATTLE-03'],
  dropped: ['rewards', 'LOOT-07'],
  removed: ['timing', 'BATTLE-05'],
  erased: ['timing', 'BATTLE-05'],

  'circle-created': ['placement', 'CIRCLE-04'],
  'circle-looping': ['timing', 'CIRCLE-06'],
  'circle-closing': ['timing', 'CIRCLE-06'],
  'circle-removed': ['timing', 'CIRCLE-09'],
  stunned: ['placement', 'CIRCLE-05'],
  unstunned: ['placement', 'CIRCLE-07'],

  'portal-created': ['composition', 'PORTAL-02'],
  'portal-shuffled': ['composition', 'PORTAL-01', { time: 'PORTAL-09' }],
  'portal-opened': ['timing', 'PORTAL-03'],
  'portal-emitted': ['composition', 'PORTAL-04', { type: 'PORTAL-01' }],
  'portal-closing': ['timing', 'PORTAL-07'],
  'portal-removed': ['timing', 'PORTAL-07'],

  'smoke-alert': ['timing', 'SMOKE-01'],
  'smoke-roar': ['timing', 'SMOKE-01'],
  'smoke-active': ['timing', 'SMOKE-02'],
  'smoke-pass': ['timing', 'SMOKE-03', { plants: 'SMOKE-04' }],
  'smoke-cleared': ['timing', 'SMOKE-07'],

  'pipe-entered': ['placement', 'PIPE-01', { submerged: 'PIPE-03', underground: 'PIPE-03', completion: 'PIPE-03' }],
  'pipe-delayed': ['timing', 'PIPE-06'],
  'pipe-left': ['placement', 'PIPE-04'],
  'pipe-blocked': ['timing', 'BATTLE-03'],
  'pipe-unblocked': ['timing', 'BATTLE-03', { damage: 'PIPE-07' }],

  skipped: ['timing', 'BATTLE-06'],
  lost: ['timing', 'LOSS-01'],
  won: ['timing', 'WIN-03'],
};

/** Where an event says why it happened, the rule of that cause governs it. */
const CAUSES: Record<string, string> = {
  countdown: 'CLOCK-01',
  health: 'CLOCK-03',
  announcement: 'CLOCK-05',
  circle: 'CIRCLE-01',
  placement: 'KING-05',
  pipe: 'PIPE-04',
  rejection: 'KING-06',
  idle: 'KING-09',
};

const CHILD: Record<string, string> = {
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
export function ruleOf(event: Event, name: string, earlier: () => Event[]): string {
  const kind = event.event as EventKind;
  const [, rule, fields] = KINDS[kind] ?? ['', 'BATTLE-02'];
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

const ASPECTS: [Aspect, string[]][] = [
  ['timing', ['time', 'deadline', 'submerged', 'underground', 'completion']],
  ['placement', ['x', 'y', 'row', 'column', 'fromX', 'fromRow', 'rushing']],
  ['strength', ['level', 'body', 'helmet', 'damage']],
];

export function aspectOf({ event }: Event, name: string): Aspect {
  return ASPECTS.find(([, names]) => names.includes(name))?.[0] ?? KINDS[event as EventKind]?.[0] ?? 'timing';
}

/** The purposes of the draws that can decide each field. */
export const PURPOSES: Record<string, RegExp> = {
  row: /row$/,
  x: /^jitter$/,
  level: /level$/,
  fraction: /fraction$/,
  threshold: /fraction$/,
  deadline: /interval$|^first emission$/,
  queue: /queue$/,
};

/** The rule that orders the draws which an event has spent. */
export function drawRule({ event }: Event, stream: string): string {
  if (stream === 'wave') return event === 'snapshot' || event === 'deadline' ? 'CLOCK-08' : 'SPAWN-07';
  if (stream === 'library') return event.startsWith('portal') ? 'PORTAL-09' : 'KING-08';
  return stream !== 'global' ? 'RNG-06' : event === 'portal-created' ? 'PORTAL-09' : 'PORTAL-10';
}
