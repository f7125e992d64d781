import type { BattleEvent, DeadlineCause, DeathCause, EventKind, MoveCause } from '../engine/battle/events.js';

/** Enough digits to tell updates apart, without float32's tail. */
export function figure(value: number): string {
  return String(Number(value.toFixed(3)));
}

const at = ({ x, row }: { x: number; row: number }): string => `row ${row}, X ${Number(x.toFixed(1))}`;

const DEADLINES: Record<DeadlineCause, string> = {
  countdown: 'the countdown runs to',
  wave: 'the deadline is',
  health: 'the threshold is reached, and the deadline moves to',
  announcement: 'the announcement moves the deadline to',
};

const MOVES: Record<MoveCause, string> = {
  circle: 'is pulled by the circle to',
  placement: 'places itself in',
  pipe: "takes the pipe's exit in",
  script: 'is moved to',
};

const DEATHS: Record<DeathCause, string> = {
  script: 'killed by the script',
  lifetime: 'at the end of the lifetime',
  rejection: 'rejected',
  idle: 'idle',
};

/** Events that happen to many zombies at once, and are told as one line that lists them. */
export function groupHeading(event: BattleEvent): string | undefined {
  if (event.event === 'died') return `dead, ${DEATHS[event.cause]}`;
  const headings: Partial<Record<EventKind, string>> = {
    carrier: 'carrying plant food',
    erased: 'erased',
    unstunned: 'no longer stunned',
  };
  return headings[event.event];
}

/** The timeline leaves out a kind that has no words here. */
const WORDS: { [Kind in EventKind]?: (event: BattleEvent<Kind>) => string } = {
  'button-shown': () => 'the next-wave button appears',
  requested: ({ automatic }) => (automatic ? 'automatic next-wave makes its request' : 'the player taps the button'),
  announced: ({ wave }) => `wave ${wave + 1} is announced`,
  snapshot: ({ total, threshold, fraction }) => `health ${total}, threshold ${threshold} (${figure(fraction)} of it)`,
  health: ({ health }) => `the wave's health is now ${health}`,
  deadline: ({ cause, deadline }) => `${DEADLINES[cause]} ${figure(deadline)} s`,
  finished: () => 'the wave clock is finished',
  moved: (event) => `${event.zombie} ${MOVES[event.cause]} ${at(event)}`,
  rejected: ({ zombie }) => `${zombie} finds no free row`,
  music: ({ music }) => `the music changes to ${music}`,
  dinosaur: ({ type, row }) => `dinosaur: ${type} in row ${row}`,
  harmed: ({ zombie, body, helmet }) => `${zombie} is harmed: body ${figure(body)}, helmet ${figure(helmet)}`,
  changed: ({ zombie, state, conditions }) => `${zombie} is now ${[state, ...conditions].join(', ')}`,
  'rush-ended': (event) => `${event.zombie} stops rushing in ${at(event)}`,
  retreated: (event) => `${event.zombie} retreats from ${at(event)}`,
  dropped: ({ zombie, item }) => `${zombie} drops ${item}`,
  'circle-created': ({ costume }) => `a circle opens${costume ? ', with the costume effect' : ''}`,
  'circle-looping': ({ deadline }) => `the circle loops until ${figure(deadline)} s`,
  'circle-closing': () => 'the circle starts closing',
  'circle-removed': () => 'the circle is gone',
  stunned: ({ zombie }) => `${zombie} is stunned`,
  'portal-created': ({ portal, family, row, column, deadline }) =>
    `portal ${portal} (${family}) opens in row ${row}, column ${column}, due at ${figure(deadline)} s`,
  'portal-emitted': ({ portal, deadline }) => `portal ${portal} is next due at ${figure(deadline)} s`,
  'portal-closing': ({ portal }) => `portal ${portal} is empty and starts closing`,
  'portal-removed': ({ portal }) => `portal ${portal} is gone`,
  'smoke-alert': ({ hole }) => `smoke hole ${hole} alerts`,
  'smoke-roar': ({ hole }) => `smoke hole ${hole} roars`,
  'smoke-active': ({ hole }) => `smoke hole ${hole} smokes, and deals damage every second`,
  'smoke-cleared': ({ hole }) => `smoke hole ${hole} restarts its cooldown`,
  'pipe-entered': ({ zombie, pipe, completion }) => `${zombie} enters pipe ${pipe}, until ${figure(completion)} s`,
  'pipe-delayed': ({ zombie, pipe, completion }) => `${zombie} is held in pipe ${pipe} until ${figure(completion)} s`,
  'pipe-left': ({ zombie, pipe }) => `${zombie} is free of pipe ${pipe}`,
  'pipe-blocked': ({ pipe, end }) => `a blocker is planted on the ${end} of pipe ${pipe}`,
  'pipe-unblocked': ({ pipe, end, damage }) =>
    `the blocker leaves the ${end} of pipe ${pipe}, after ${figure(damage)} damage`,
  lost: (event) => `${event.zombie} reaches the house in ${at(event)}`,
};

export function wordsFor<Kind extends EventKind>(event: BattleEvent<Kind>): string | undefined {
  return WORDS[event.event as Kind]?.(event);
}

/** A zombie's creation and placement, as one line. */
export function arrival(created: BattleEvent<'created'>, placed: BattleEvent<'placed'>): string {
  const marks = [`L${created.level}`, created.leader && 'leader', created.rushing && 'rushing'].filter(Boolean);
  return `${created.zombie} ${created.type} (${marks.join(', ')}) enters in ${at(placed)}`;
}
