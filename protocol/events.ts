// The one table of a battle's events. The bindings read it too, so it imports no package.
import type { EventFields, EventKind } from '../engine/battle/events.js';
import type { RuleId } from '../engine/rule-id.js';
import type { Aspect } from './aspects.js';
import {
  end,
  family,
  float32,
  health,
  hole,
  list,
  name,
  oneOf,
  pipe,
  portal,
  row,
  transit,
  wave,
  where,
  whole,
  yesOrNo,
  zombie,
  zombieType,
  type EventField,
} from './event-fields.js';

export type { EventField, EventKind };

export interface EventEntry<Field extends string = string> {
  description: string;
  /** Besides `event` and `time`, which every kind has. */
  fields: Record<Field, EventField>;
  /** The rule that governs its happening at all, and each field that `fieldRules` leaves out. */
  rule: RuleId;
  fieldRules?: Partial<Record<Field | 'time', RuleId>>;
  aspect: Aspect;
  /** The small operations that report it. `battle.run` reports every kind. */
  reportedBy?: readonly string[];
}

const TABLE = {
  'button-shown': {
    description: 'The next-wave button went from hidden to shown.',
    fields: { wave },
    rule: 'NEXT-01',
    aspect: 'timing',
    reportedBy: ['clock.run'],
  },
  requested: {
    description: 'A tap or an automatic request took effect. The advance follows.',
    fields: { wave, automatic: yesOrNo() },
    rule: 'NEXT-02',
    aspect: 'timing',
  },
  announced: {
    description: 'The announcement of a large wave began. Its `deadline` follows.',
    fields: { wave },
    rule: 'CLOCK-05',
    aspect: 'timing',
    reportedBy: ['clock.run'],
  },
  'wave-started': {
    description: "The wave's actions follow, then its `snapshot` and its `deadline`.",
    fields: { wave },
    rule: 'CLOCK-04',
    aspect: 'timing',
    reportedBy: ['clock.run'],
  },
  snapshot: {
    description: 'The initial health was recorded.',
    fields: { wave, total: whole(), fraction: float32('`q` of HEALTH-05.'), threshold: whole() },
    rule: 'HEALTH-01',
    fieldRules: { fraction: 'HEALTH-05', threshold: 'HEALTH-05' },
    aspect: 'strength',
  },
  health: {
    description:
      "The current wave's remaining health differs from the last `snapshot` or `health`. It is looked at once an update, just before the clock runs, whatever the clock's state.",
    fields: { wave, health: whole() },
    rule: 'HEALTH-07',
    aspect: 'timing',
  },
  deadline: {
    description: 'The deadline was set, or moved. The countdown sets the first, which opens the trace.',
    fields: { wave, deadline: float32(), cause: oneOf('countdown', 'wave', 'health', 'announcement') },
    rule: 'CLOCK-02',
    aspect: 'timing',
  },
  finished: {
    description: 'The clock advanced past the final wave.',
    fields: { wave },
    rule: 'CLOCK-07',
    aspect: 'timing',
    reportedBy: ['clock.run'],
  },

  created: {
    description:
      'A zombie joined the board, in the row assigned to it and at the X where it waits to be placed (SPAWN-07).',
    fields: {
      ...where,
      type: zombieType,
      level: whole("The zombie's level."),
      leader: yesOrNo(),
      marker: whole("A wave marker: the zero-based wave, or −5 for a portal's child."),
      ...health,
      rushing: yesOrNo(),
    },
    rule: 'SPAWN-01',
    fieldRules: { row: 'ROW-13', x: 'SPAWN-07', body: 'STRENGTH-05', helmet: 'STRENGTH-05', rushing: 'RUSH-01' },
    aspect: 'composition',
    reportedBy: ['spawn.wave'],
  },
  carrier: {
    description: 'It took a unit of plant food. These follow the creation of the whole batch.',
    fields: { zombie },
    rule: 'FOOD-04',
    aspect: 'rewards',
    reportedBy: ['spawn.wave'],
  },
  placed: {
    description: 'Its position was set. Its placement hook follows.',
    fields: { ...where, y: float32() },
    rule: 'SPAWN-02',
    aspect: 'placement',
    reportedBy: ['spawn.wave'],
  },
  moved: {
    description: "It jumped. The cause `placement` is a King's or Fisherman's own, also if it stays where it was.",
    fields: { ...where, fromX: float32(), fromRow: row, cause: oneOf('circle', 'placement', 'pipe', 'script') },
    rule: 'BATTLE-03',
    aspect: 'placement',
    reportedBy: ['spawn.wave', 'circle.run', 'zombies.run', 'pipe.run'],
  },
  rejected: {
    description: 'No row was left for it. `died` follows for a King, and `removed` for a Fisherman.',
    fields: where,
    rule: 'KING-06',
    aspect: 'placement',
    reportedBy: ['spawn.wave'],
  },
  music: {
    description: "The action's Jam was announced.",
    fields: { music: name() },
    rule: 'JAM-13',
    aspect: 'composition',
    reportedBy: ['spawn.wave'],
  },
  dinosaur: {
    description: "A dinosaur's action ran.",
    fields: { type: name(), row },
    rule: 'DINO-05',
    aspect: 'composition',
  },

  harmed: {
    description: 'The script damaged it, and it has this much left.',
    fields: { zombie, ...health },
    rule: 'BATTLE-03',
    aspect: 'strength',
    reportedBy: ['zombies.run'],
  },
  changed: {
    description: 'The script set its state or its conditions.',
    fields: { ...where, state: name(), conditions: list(name(), 'By name. The unnamed one of WIN-07 is `0xa0`.') },
    rule: 'BATTLE-03',
    aspect: 'timing',
    reportedBy: ['zombies.run'],
  },
  'rush-ended': {
    description: "A living zombie's rush ended.",
    fields: where,
    rule: 'RUSH-03',
    aspect: 'placement',
    reportedBy: ['rush.run', 'zombies.run'],
  },
  retreated: {
    description: 'A living leader began to retreat.',
    fields: where,
    rule: 'STRENGTH-09',
    aspect: 'placement',
    reportedBy: ['leader.run', 'zombies.run'],
  },
  died: {
    description: 'It entered a state that HEALTH-04 excludes. Its loot check follows.',
    fields: { ...where, state: name(), cause: oneOf('script', 'lifetime', 'rejection', 'idle') },
    rule: 'BATTLE-03',
    aspect: 'timing',
    reportedBy: ['spawn.wave', 'zombies.run'],
  },
  dropped: {
    description: 'A loot check dropped this. Plant food comes before a coin.',
    fields: { zombie, item: oneOf('plantfood', 'coin_silver', 'coin_gold') },
    rule: 'LOOT-07',
    aspect: 'rewards',
    reportedBy: ['spawn.wave', 'zombies.run'],
  },
  removed: {
    description: 'Its removal was dispatched. Its loot check follows.',
    fields: where,
    rule: 'BATTLE-05',
    aspect: 'timing',
    reportedBy: ['spawn.wave', 'leader.run', 'zombies.run'],
  },
  erased: {
    description: "It left the board's list.",
    fields: where,
    rule: 'BATTLE-05',
    aspect: 'timing',
    reportedBy: ['zombies.run'],
  },

  'circle-created': {
    description: 'The circle began its opening animation.',
    fields: { costume: yesOrNo() },
    rule: 'CIRCLE-04',
    aspect: 'placement',
    reportedBy: ['circle.run'],
  },
  'circle-looping': {
    description: 'Its timed loop started, or started again.',
    fields: { deadline: float32('When the loop will end.') },
    rule: 'CIRCLE-06',
    aspect: 'timing',
    reportedBy: ['circle.run'],
  },
  'circle-closing': {
    description: 'Its closing animation began.',
    fields: {},
    rule: 'CIRCLE-06',
    aspect: 'timing',
    reportedBy: ['circle.run'],
  },
  'circle-removed': {
    description: 'It was cleaned up. `unstunned` follows for each stunned zombie that is not erased.',
    fields: {},
    rule: 'CIRCLE-09',
    aspect: 'timing',
    reportedBy: ['circle.run'],
  },
  stunned: {
    description: 'The circle stunned the zombie that it had just moved.',
    fields: where,
    rule: 'CIRCLE-05',
    aspect: 'placement',
    reportedBy: ['spawn.wave', 'circle.run'],
  },
  unstunned: {
    description: "The circle's cleanup lifted the stun.",
    fields: where,
    rule: 'CIRCLE-07',
    aspect: 'placement',
    reportedBy: ['circle.run'],
  },

  'portal-created': {
    description: 'A portal began its opening animation.',
    fields: { portal, family, row, column: whole('Zero-based.'), deadline: float32('When it is first due.') },
    rule: 'PORTAL-02',
    aspect: 'composition',
    reportedBy: ['portal.run'],
  },
  'portal-shuffled': {
    description: 'Its queue was drawn.',
    fields: { portal, queue: list(zombieType) },
    rule: 'PORTAL-01',
    fieldRules: { time: 'PORTAL-09' },
    aspect: 'composition',
  },
  'portal-opened': {
    description: 'Its opening animation ended. It can emit in the same update.',
    fields: { portal },
    rule: 'PORTAL-03',
    aspect: 'timing',
    reportedBy: ['portal.run'],
  },
  'portal-emitted': {
    description: 'It created and placed a child, and then set its next deadline.',
    fields: { portal, zombie, type: zombieType, deadline: float32() },
    rule: 'PORTAL-04',
    fieldRules: { type: 'PORTAL-01' },
    aspect: 'composition',
    reportedBy: ['portal.run'],
  },
  'portal-closing': {
    description: 'It found its queue empty, and began its closing animation.',
    fields: { portal },
    rule: 'PORTAL-07',
    aspect: 'timing',
    reportedBy: ['portal.run'],
  },
  'portal-removed': {
    description: 'Its closing animation ended.',
    fields: { portal },
    rule: 'PORTAL-07',
    aspect: 'timing',
    reportedBy: ['portal.run'],
  },

  'smoke-alert': {
    description: 'A hole alerted.',
    fields: { hole },
    rule: 'SMOKE-01',
    aspect: 'timing',
    reportedBy: ['smoke.run'],
  },
  'smoke-roar': {
    description: 'Its roar animation began.',
    fields: { hole },
    rule: 'SMOKE-01',
    aspect: 'timing',
    reportedBy: ['smoke.run'],
  },
  'smoke-active': {
    description: 'Its smoke became active.',
    fields: { hole },
    rule: 'SMOKE-02',
    aspect: 'timing',
    reportedBy: ['smoke.run'],
  },
  'smoke-pass': {
    description: 'Its smoke dealt one pass of damage.',
    fields: { hole, damage: float32(), plants: list(whole('A zero-based index into `plants`, in ascending order.')) },
    rule: 'SMOKE-03',
    fieldRules: { plants: 'SMOKE-04' },
    aspect: 'timing',
    reportedBy: ['smoke.run'],
  },
  'smoke-cleared': {
    description: 'It heard of a clearing, and restarted its cooldown.',
    fields: { hole },
    rule: 'SMOKE-07',
    aspect: 'timing',
    reportedBy: ['smoke.run'],
  },

  'pipe-entered': {
    description: 'A zombie entered a pipe. It takes the exit by a `moved` event.',
    fields: { ...where, pipe, submerged: float32('The first of the three deadlines.'), ...transit },
    rule: 'PIPE-01',
    fieldRules: { submerged: 'PIPE-03', underground: 'PIPE-03', completion: 'PIPE-03' },
    aspect: 'placement',
    reportedBy: ['pipe.run'],
  },
  'pipe-delayed': {
    description: 'A new blocker put off these deadlines.',
    fields: { zombie, pipe, ...transit },
    rule: 'PIPE-06',
    aspect: 'timing',
    reportedBy: ['pipe.run'],
  },
  'pipe-left': {
    description: 'It is free, and back in the state that it had before.',
    fields: { ...where, pipe },
    rule: 'PIPE-04',
    aspect: 'placement',
    reportedBy: ['pipe.run'],
  },
  'pipe-blocked': {
    description: 'A blocker was planted.',
    fields: { pipe, end },
    rule: 'BATTLE-03',
    aspect: 'timing',
    reportedBy: ['pipe.run'],
  },
  'pipe-unblocked': {
    description: 'A blocker was removed.',
    fields: { pipe, end, damage: float32('All that it had taken.') },
    rule: 'BATTLE-03',
    fieldRules: { damage: 'PIPE-07' },
    aspect: 'timing',
    reportedBy: ['pipe.run'],
  },

  skipped: {
    description: 'A script entry fell due while its zombie was not on the board.',
    fields: { entry: whole('Zero-based.') },
    rule: 'BATTLE-06',
    aspect: 'timing',
  },
  lost: {
    description: 'This zombie lost the level: the first in the list that qualifies.',
    fields: where,
    rule: 'LOSS-01',
    aspect: 'timing',
  },
  won: {
    description: 'The level was won.',
    fields: {},
    rule: 'WIN-03',
    aspect: 'timing',
  },
} as const satisfies { [Kind in EventKind]: EventEntry<keyof EventFields[Kind] & string> };

export const EVENTS: Readonly<Record<EventKind, EventEntry>> = TABLE;
export const EVENT_KINDS = Object.keys(TABLE) as readonly EventKind[];

export function isEventKind(kind: string): kind is EventKind {
  return Object.hasOwn(TABLE, kind);
}

/** The kinds that every subject must report. */
export const REQUIRED_KINDS: readonly EventKind[] = [
  'wave-started',
  'created',
  'died',
  'dropped',
  'music',
  'dinosaur',
  'rush-ended',
  'retreated',
  'stunned',
  'unstunned',
  'portal-created',
  'smoke-alert',
  'smoke-roar',
  'smoke-active',
  'smoke-pass',
  'pipe-entered',
  'pipe-left',
  'won',
  'lost',
];

/** A subject may leave such a kind out altogether. What needs it is then unsupported, and breaks no rule. */
export function isBookkeeping(kind: string): boolean {
  return isEventKind(kind) && !REQUIRED_KINDS.includes(kind);
}

type ReportersOf<Kind extends EventKind> = Extract<(typeof TABLE)[Kind], { reportedBy: unknown }>['reportedBy'][number];

/** A small operation that reports events. */
export type Reporter = ReportersOf<EventKind>;
export type ReportedBy<Op extends Reporter> = {
  [Kind in EventKind]: Op extends ReportersOf<Kind> ? Kind : never;
}[EventKind];

export function kindsReportedBy<Op extends Reporter>(op: Op): ReportedBy<Op>[] {
  return EVENT_KINDS.filter((kind) => EVENTS[kind].reportedBy?.includes(op)) as ReportedBy<Op>[];
}
