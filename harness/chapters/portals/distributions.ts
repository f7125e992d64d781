import { requestedLevels } from '../../../engine/generation/zombie-level.js';
import type { Settings } from '../../../engine/data/settings.js';
import type { Range } from '../../../engine/random/draws.js';
import type { Distribution, Recorder } from '../../audit/distribution.js';
import { type Play } from '../../judge/play/play.js';
import { exactly, liesIn, recordFractions, recordUniform } from '../../judge/play/uniform.js';
import { INTERVAL, portalsOf, type Portal } from './portals.js';

/** The bounds of each deadline that the play shows, from the first on. One that had not come by the end is still a draw. */
function deadlinesOf(play: Play, { created, emissions, openedAt, slots }: Portal): Range[] {
  if (!emissions) return created.deadline === undefined ? [] : [exactly(created.deadline)];
  return [created, ...emissions].flatMap(({ deadline }, place) => {
    if (deadline !== undefined) return exactly(deadline);
    if (place >= (slots?.length ?? 4)) return [];
    const time = emissions[place]?.time;
    const mayHaveWaited = !play.isBefore(openedAt ?? emissions[0]?.time ?? Infinity, time ?? play.end, place - 1);
    const min = mayHaveWaited ? created.time : (time ?? play.end) - play.slack(play.end, -1);
    return { min, max: time ?? Infinity };
  });
}

const common = { restsOn: ['portals'], sequential: true } as const;

/** PORTAL-01 */
function recordQueue(record: Recorder, slots: readonly string[], types: readonly (string | undefined)[]): void {
  const left = [...slots];
  for (const [place, type] of types.entries()) {
    if (type === undefined || !left.includes(type)) return;
    for (const [end, slot] of [
      ['first', left[0]],
      ['last', left.at(-1)],
    ]) {
      const chance = left.filter((each) => each === slot).length / left.length;
      if (chance < 1) record(`child ${place + 1} is the ${end} of the family's slots left`, type === slot, chance);
    }
    const own = slots[place]!;
    if (left.includes(own) && slots.indexOf(own) === slots.lastIndexOf(own))
      record('a slot keeps its place', type === own, 1 / left.length);
    left.splice(left.indexOf(type), 1);
  }
}

/** PORTAL-06 */
function recordChildLevel(record: Recorder, settings: Settings, displayed: number, level: number): void {
  const { value, lower, upper } = requestedLevels(settings, displayed);
  const chance = Math.min(1, Math.max(0, value - lower));
  if (lower < upper)
    record(
      `the upper level, where the fraction is ${chance < 0.5 ? 'under' : 'at least'} a half`,
      level === upper,
      chance,
    );
}

export const QUEUES: Distribution<Play> = {
  ...common,
  name: 'portal-queue',
  rule: 'PORTAL-01',
  title: "The order of a portal's children",
  observe(play, record) {
    for (const { slots, emissions, queue } of portalsOf(play))
      if (slots) recordQueue(record, slots, emissions?.map(({ type }) => type) ?? queue?.queue ?? []);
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
      if (!first) continue;
      const wait = { min: first.min - portal.created.time, max: first.max - portal.created.time };
      // Whatever interval it drew, the wait is even over that interval.
      for (const [from, to] of [
        [0, 2],
        [0, 5],
        [5, 10],
        [8, 10],
      ] as const)
        record(`${from} to ${to} s`, liesIn(wait, from || -Infinity, to), {
          min: (to - from) / INTERVAL.max,
          max: (to - from) / INTERVAL.min,
        });
      record(`over ${INTERVAL.min} s`, liesIn(wait, INTERVAL.min, Infinity), { min: 0.08, max: 1 / 6 });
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
    for (const { origin, created } of lives)
      if (origin === 'portal' && level !== undefined && created.level !== undefined)
        recordChildLevel(record, game.settings, level, created.level);
  },
};

export const PORTAL_DISTRIBUTIONS = [QUEUES, FIRST_WAITS, PORTAL_INTERVALS, CHILD_LEVELS];
