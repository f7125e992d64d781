import { designerOf, FAMILY_NAMES } from '../../../engine/data/catalog.js';
import { DINO_COUNT, DINO_SCHEDULE, DINOSAURS } from '../../../engine/generation/dinosaur.js';
import type { Parameter } from '../../../engine/generation/interpolation.js';
import { JAM_COUNT, JAM_SCHEDULE, JAM_TYPES, musicCandidates, type Music } from '../../../engine/generation/jam.js';
import { MODERN_SCHEDULE, PORTAL_COLUMN, PORTAL_COUNT } from '../../../engine/generation/modern.js';
import type { Schedule } from '../../../engine/generation/schedule.js';
import { eventsOf, type Scheduler } from '../../forced/designers.js';
import { outcomesOf } from '../../forced/parameters.js';
import type { ShownEvent } from '../../forced/schedule.js';
import type { ShownLevel } from '../../../files/game/shown-level.js';
import { topBy, type LevelSample } from './distribution.js';

export interface Design {
  schedule: Schedule;
  candidates(level: number): readonly string[];
}

/** An interpolated value that a level shows. */
export interface Value {
  parameter: Parameter;
  value: number;
}

export const DESIGNS: Record<Scheduler, Design> = {
  jam: { schedule: JAM_SCHEDULE, candidates: musicCandidates },
  dinosaur: { schedule: DINO_SCHEDULE, candidates: () => DINOSAURS },
  modern: { schedule: MODERN_SCHEDULE, candidates: () => FAMILY_NAMES },
};

/** The world's designer, if it has a schedule, and the events that the level shows. */
export interface ShownDesign extends Design {
  designer: Scheduler;
  events: ShownEvent[];
}

export function designOf(world: string, shown: ShownLevel): ShownDesign | undefined {
  const designer = designerOf(world);
  if (designer === null || designer === 'steam') return undefined;
  const events = eventsOf(shown, designer);
  return events && { ...DESIGNS[designer], designer, events };
}

/** The first wave, and the gaps before events that had to come. The end of the level hides long gaps more than short ones. */
export function timingsOf(sample: LevelSample): Value[] {
  const { schedule, events = [] } = sample.design ?? {};
  if (!schedule) return [];
  const latest = (parameter: Parameter): number => outcomesOf(parameter, sample.level).at(-1)!;
  return events
    .filter((_, count) => latest(schedule.firstIndex) + count * latest(schedule.gap) < sample.shown.waves.length)
    .map(({ index }, count) =>
      count === 0
        ? { parameter: schedule.firstIndex, value: index }
        : { parameter: schedule.gap, value: index - events[count - 1]!.index },
    );
}

/** Each event's count, and the column of one of its portals. */
export function sizesOf(sample: LevelSample): Value[] {
  const { designer, events = [] } = sample.design ?? {};
  return events.flatMap(({ index, choices }): Value[] => {
    if (designer === 'jam') return jamCountOf(sample, index);
    if (designer === 'dinosaur') return [{ parameter: DINO_COUNT, value: choices.length }];
    const { column } = topBy(sample.shown.waves[index]!.portals!, ({ row }) => -row);
    return [
      { parameter: PORTAL_COUNT, value: choices.length },
      { parameter: PORTAL_COLUMN, value: column },
    ];
  });
}

/** The count shows only if the wave is too long to cap it, and cannot have bought the replacement type. JAM-08 */
function jamCountOf({ shown, level, rosters }: LevelSample, index: number): Value[] {
  const { zombies, jam } = shown.waves[index]!;
  const mayBeBought = JAM_TYPES[jam as Music].some((type) => shown.types?.includes(type) ?? true);
  const isShown = !mayBeBought && zombies.length >= outcomesOf(JAM_COUNT, level).at(-1)!;
  return isShown ? [{ parameter: JAM_COUNT, value: rosters.waves[index]!.replaced[0]! }] : [];
}
