import type { Settings } from '../../../engine/data/settings.js';
import { requestedLevels } from '../../../engine/generation/zombie-level.js';
import type { Range } from '../../../engine/random/draws.js';
import { TIGHT, type Play } from '../../judge/play/play.js';
import { exactly, liesIn, recordFractions, recordUniform } from '../../judge/play/uniform.js';
import type { Distribution, Recorder } from '../../judge/statistics/distribution.js';
import { childCountOf, INTERVAL, openBy, portalsOf, type Portal } from './portals.js';

/** The bounds of each deadline that the play shows, from the first on. One that had not come by the end is still a draw. */
function deadlinesOf(play: Play, portal: Portal): Range[] {
  const { created, emissions } = portal;
  if (!emissions) return created.deadline === undefined ? [] : [exactly(created.deadline)];
  return [created, ...emissions].flatMap(({ deadline }, place) => {
    if (deadline !== undefined) return exactly(deadline);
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

/** PORTAL-06 */
function recordChildLevels(record: Recorder, settings: Settings, displayed: number, levels: readonly number[]): void {
  const { value, lower, upper } = requestedLevels(settings, displayed);
  if (lower === upper) return;
  const chance = Math.min(1, Math.max(0, value - lower));
  const bin = `the upper level, where the fraction is ${chance < 0.5 ? 'under' : 'at least'} a half`;
  levels.forEach((level, place) => {
    record(bin, level === upper, chance);
    const last = levels[place - 1];
    if (last !== undefined)
      record('the same level as the child before', level === last, last === upper ? chance : 1 - chance);
  });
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
      const { time } = portal.created;
      if (first) recordFirstWait(record, { min: first.min - time, max: first.max - time });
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
      const intervals = deadlines
        .slice(1)
        .map(({ min, max }, place) => ({ min: min - deadlines[place]!.max, max: max - deadlines[place]!.min }));
      recordUniform(record, intervals, INTERVAL, ' s');
      recordFractions(record, intervals);
    }
  },
};

export const CHILD_LEVELS: Distribution<Play> = {
  ...common,
  name: 'child-level',
  rule: 'PORTAL-06',
  title: "The level of a portal's child",
  observe({ lives, level, game }, record) {
    const children = lives.filter(({ origin }) => origin === 'portal');
    // A portal's children stand together, as a level that is drawn once for all of them shows between neighbours.
    const levels = children
      .sort((a, b) => String(a.portal).localeCompare(String(b.portal)))
      .flatMap(({ created }) => created.level ?? []);
    if (level !== undefined) recordChildLevels(record, game.settings, level, levels);
  },
};

export const PORTAL_DISTRIBUTIONS = [QUEUES, FIRST_WAITS, PORTAL_INTERVALS, CHILD_LEVELS];
