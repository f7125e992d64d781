import { groups } from 'd3-array';
import { clamp } from '../../../engine/float32.js';
import { requestedLevels } from '../../../engine/generation/zombie-level.js';
import type { Range } from '../../../engine/random/draws.js';
import { TIGHT, type Play } from '../../judge/play/play.js';
import { asStated, between, liesIn, recordFractions, recordUniform } from '../../judge/play/uniform.js';
import type { Distribution, Recorder } from '../../judge/statistics/distribution.js';
import { childCountOf, INTERVAL, openBy, portalsOf, type Portal } from './portals.js';

/** The bounds of each deadline that the play shows, from the first on. One that had not come by the end is still a draw. */
function deadlinesOf(play: Play, portal: Portal): Range[] {
  const { created, emissions } = portal;
  if (!emissions) return created.deadline === undefined ? [] : [asStated(play, created.deadline)];
  return [created, ...emissions].flatMap(({ deadline }, place) => {
    if (deadline !== undefined) return asStated(play, deadline);
    if (place >= childCountOf(portal)) return [];
    const child = emissions[place];
    const until = child?.time ?? play.end;
    const mayHaveWaited = !play.isBefore(openBy(portal) ?? Infinity, until, place + TIGHT);
    return { min: mayHaveWaited ? created.time : until - play.slack(play.end, TIGHT), max: child?.time ?? Infinity };
  });
}

const common = { restsOn: ['portals'], sequential: true } as const;

type Queue = readonly (string | undefined)[];

/** Each child is any of the slots left, whatever their order and whatever the family's last portal gave. PORTAL-01 */
function recordQueue(record: Recorder, slots: readonly string[], queue: Queue, lastQueue: Queue = []): void {
  const left = [...slots];
  for (const [place, type] of queue.entries()) {
    if (type === undefined || !left.includes(type)) return;
    const recordWhether = (bin: string, candidate: string | undefined): void => {
      const chance = left.filter((each) => each === candidate).length / left.length;
      if (chance > 0 && chance < 1) record(bin, type === candidate, chance);
    };
    const own = slots[place]!;
    recordWhether(`child ${place + 1} is the first of the family's slots left`, left[0]);
    recordWhether(`child ${place + 1} is the last of the family's slots left`, left.at(-1));
    recordWhether("a child is the same as in the family's last portal", lastQueue[place]);
    if (slots.indexOf(own) === slots.lastIndexOf(own)) recordWhether('a slot keeps its place', own);
    left.splice(left.indexOf(type), 1);
  }
}

/** For each portal, whether each of its children has the upper level. None where the two levels are one. */
function upperChildren({ lives, level, game }: Play): { fraction: number; portals: boolean[][] } {
  const { value, lower, upper } = requestedLevels(game.settings, level ?? 1);
  const children = lives.filter(({ origin, created }) => origin === 'portal' && created.level !== undefined);
  const portals = level === undefined || lower === upper ? [] : groups(children, ({ portal }) => portal);
  return {
    fraction: clamp(value - lower, 0, 1),
    portals: portals.map(([, own]) => own.map(({ created }) => created.level === upper)),
  };
}

const FIRST_WAIT_BINS: readonly Range[] = [
  { min: 0, max: 2 },
  { min: 0, max: 5 },
  { min: 5, max: 10 },
  { min: 8, max: 10 },
];
const CHANCE_OF_A_LONG_WAIT = { min: 0.08, max: 1 / 6 };

/** Whatever interval it drew, the wait is even over that interval. PORTAL-02 */
function recordFirstWait(record: Recorder, wait: Range): void {
  for (const { min: from, max: to } of FIRST_WAIT_BINS) {
    const chance = { min: (to - from) / INTERVAL.max, max: (to - from) / INTERVAL.min };
    record(`${from} to ${to} s`, liesIn(wait, from === 0 ? -Infinity : from, to), chance);
  }
  record(`over ${INTERVAL.min} s`, liesIn(wait, INTERVAL.min, Infinity), CHANCE_OF_A_LONG_WAIT);
}

export const QUEUES: Distribution<Play> = {
  ...common,
  name: 'portal-queue',
  rule: 'PORTAL-01',
  title: "The order of a portal's children",
  observe(play, record) {
    const lastQueues = new Map<readonly string[], Queue>();
    for (const { slots, emissions, queue } of portalsOf(play)) {
      if (!slots) continue;
      const types = emissions?.map(({ type }) => type) ?? queue?.queue ?? [];
      recordQueue(record, slots, types, lastQueues.get(slots));
      lastQueues.set(slots, types);
    }
  },
};

export const FIRST_WAITS: Distribution<Play> = {
  ...common,
  name: 'portal-first-wait',
  rule: 'PORTAL-02',
  title: "The wait for a portal's first child",
  observe(play, record) {
    for (const portal of portalsOf(play)) {
      const [first] = deadlinesOf(play, portal);
      if (first) recordFirstWait(record, between(asStated(play, portal.created.time), first));
    }
  },
};

export const PORTAL_INTERVALS: Distribution<Play> = {
  ...common,
  name: 'portal-interval',
  rule: 'PORTAL-02',
  title: "The interval between a portal's children",
  observe(play, record) {
    for (const portal of portalsOf(play)) {
      const deadlines = deadlinesOf(play, portal);
      const intervals = deadlines.slice(1).map((deadline, place) => between(deadlines[place]!, deadline));
      recordUniform(record, intervals, INTERVAL, ' s');
      recordFractions(record, intervals);
    }
  },
};

/** That each child draws one of the two is documented. With what chance is not, so this allows it either way round. */
export const CHILD_LEVELS: Distribution<Play> = {
  ...common,
  name: 'child-level',
  rule: 'PORTAL-06',
  title: "The level of a portal's child",
  observe(play, record) {
    const { fraction, portals } = upperChildren(play);
    const chance = { min: Math.min(fraction, 1 - fraction), max: Math.max(fraction, 1 - fraction) };
    for (const children of portals) {
      children.forEach((isUpper, place) => {
        record('the upper level', isUpper, chance);
        if (place > 0) record("the same level as its portal's last child", isUpper === children[place - 1], chance);
      });
    }
  },
};

const CHILD_CHANCES: Distribution<Play> = {
  ...common,
  name: 'child-chance',
  rule: 'PORTAL-10',
  title: "The chance of the upper level for a portal's child",
  follows: 'PORTAL-06',
  observe(play, record) {
    const { fraction, portals } = upperChildren(play);
    const bin = `the upper level, where the fraction is ${fraction < 0.5 ? 'under' : 'at least'} a half`;
    for (const isUpper of portals.flat()) record(bin, isUpper, fraction);
  },
};

export const PORTAL_DISTRIBUTIONS = [QUEUES, FIRST_WAITS, PORTAL_INTERVALS, CHILD_LEVELS, CHILD_CHANCES];
