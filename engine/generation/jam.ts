import { below, pick } from '../random/draws.js';
import type { Stream } from '../random/stream.js';
import { interpolate, range, type Parameter } from './interpolation.js';
import type { Instruction } from './level.js';
import { drawSubset, scheduleEvents, type Schedule, type Scheduled } from './schedule.js';

/** JAM-07 */
export const JAM_TYPES = {
  jam_pop: ['eighties_glitter'],
  jam_punk: ['eighties_punk'],
  jam_rap: ['eighties_mc', 'eighties_breakdancer'],
  jam_8bit: ['eighties_arcade'],
  jam_metal: ['eighties_gargantuar_danger'],
} as const;

export type Music = keyof typeof JAM_TYPES;

export interface JamEvent {
  wave: number;
  music: Music;
  type: string;
  count: number;
}

const levels = range(1, 15);
export const JAM_SCHEDULE: Schedule = {
  firstIndex: { rule: 'JAM-06', name: 'first event', levels, low: range(3, 4), high: range(1, 2) },
  subsetSize: { rule: 'JAM-03', name: 'subset size', levels, low: range(2), high: range(5) },
  gap: { rule: 'JAM-06', name: 'gap', levels, low: range(4, 5), high: range(2, 3) },
};
export const JAM_COUNT: Parameter = {
  rule: 'JAM-08',
  name: 'number replaced',
  levels: range(1, 50),
  low: range(1, 2),
  high: range(5, 7),
};

/** JAM-02 */
export function musicCandidates(level: number): Music[] {
  const candidates: Music[] = ['jam_pop', 'jam_punk', 'jam_rap', 'jam_8bit'];
  return level >= 7 ? [...candidates, 'jam_metal'] : candidates;
}

/** QUIRK: the budget is not checked again, and a replaced leader is lost. JAM-09, JAM-10, JAM-11 */
export function replaceInstructions(
  roster: readonly Instruction[],
  type: string,
  count: number,
  global: Stream,
): Instruction[] {
  const kept = [...roster];
  const added: Instruction[] = [];
  while (added.length < count && kept.length > 0) {
    const index = below(global, kept.length, 'JAM-09', 'removal');
    added.push({ type, level: kept[index]!.level, leader: false });
    kept[index] = kept.at(-1)!;
    kept.pop();
  }
  return [...kept, ...added];
}

/** JAM-01, JAM-05, JAM-07, JAM-08, JAM-14 */
export function applyJam(
  level: number,
  rosters: readonly Instruction[][],
  global: Stream,
): Scheduled<Music, JamEvent> & { waves: Instruction[][] } {
  const waves = [...rosters];
  const chooseSubset = (size: number): Music[] => drawSubset(musicCandidates(level), size, global, 'JAM-04');
  const { subset, events } = scheduleEvents(JAM_SCHEDULE, level, waves.length, global, chooseSubset, (wave, subset) => {
    const roster = waves[wave - 1]!;
    const music = pick(global, subset, 'JAM-05', 'music');
    const type = pick<string>(global, JAM_TYPES[music], 'JAM-07', 'replacement type');
    const count = Math.min(interpolate(JAM_COUNT, level, global), roster.length);
    waves[wave - 1] = replaceInstructions(roster, type, count, global);
    return { wave, music, type, count };
  });
  return { waves, subset, events };
}
