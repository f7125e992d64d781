import type { Settings } from '../data/settings.js';

export interface PlannedWave {
  basePoints: number;
  budget: number;
  flag: boolean;
  final: boolean;
}

export interface Plan {
  boss: boolean;
  flagSpacing: number;
  waves: PlannedWave[];
}

export const LAST_LEVEL = 149;
/** PLAN-13 */
export const FLAG_ZOMBIE_LEVEL = 1;

/** PLAN-01 */
export function displayedLevel(progress: number): number {
  return progress + 1;
}

/** PLAN-02 */
export function isBossLevel(settings: Settings, level: number): boolean {
  return level % settings.BossInterval === 0;
}

/** PLAN-03 */
export function waveCountOf(settings: Settings, level: number): number {
  const added = settings.WaveAddEach * Math.floor(level / settings.WaveAddInterval);
  return Math.min(settings.MaxWaveCount, settings.MinWaveCount + added);
}

/** PLAN-06 */
export function flagSpacingOf(waveCount: number): number {
  const groups = waveCount < 7 ? 1 : waveCount < 12 ? 2 : 3;
  return Math.ceil(waveCount / groups);
}

/** No world has a say: its local increment is never read. PLAN-04, PLAN-05, PLAN-10 */
function basePointsOf(settings: Settings, level: number, index: number): number {
  const increment = settings.BasePointIncrementPerWave + settings.BasePointIncrementPerLevel * level;
  return settings.StartingPoints + increment * index;
}

/** PLAN-07, PLAN-08, PLAN-09 */
export function planWaves(settings: Settings, level: number): Plan {
  const waveCount = waveCountOf(settings, level);
  const flagSpacing = flagSpacingOf(waveCount);
  const waves: PlannedWave[] = [];
  for (let index = 0; index < waveCount; index++) {
    const basePoints = basePointsOf(settings, level, index);
    const flag = (index + 1) % flagSpacing === 0;
    const final = index === waveCount - 1;
    const budget = flag || final ? Math.floor(2.5 * basePoints) : basePoints;
    waves.push({ basePoints, budget, flag, final });
  }
  return { boss: isBossLevel(settings, level), flagSpacing, waves };
}
