import type { PlayableWave } from '../../../engine/battle/waves.js';
import { flagSpacingOf } from '../../../engine/generation/plan.js';
import { drill, drillsOf, type Drill } from '../../drills/drill.js';
import {
  battle,
  everyLength,
  inEveryWave,
  MOST_WAVES,
  times,
  zombies,
  type BattleOptions,
  type Exercise,
} from '../../drills/exercises.js';
import { SLOWEST_TICK_RATE } from '../../judge/tolerance.js';
import { THRESHOLDS } from '../health/distributions.js';
import { ROWS_AFTER_HISTORY } from '../rows/battle-distributions.js';
import { INTERVALS } from './distributions.js';

/** Past the end of a level whose every wave runs to its deadline. */
export const ALL_DEADLINES = 560;
/** Longer than any wave lasts. */
export const OUTLIVES_ITS_WAVE = 45;

export const mummies = (waveCount: number): PlayableWave[] => times(waveCount, () => zombies('mummy'));

export const clockDrill = drillsOf('clock.run');

export function clock(waveCount: number, more: Partial<Exercise<'clock.run'>> = {}): Exercise<'clock.run'> {
  return {
    waveCount,
    flagSpacing: flagSpacingOf(waveCount),
    initialHealth: 1000,
    until: ALL_DEADLINES,
    tickRate: SLOWEST_TICK_RATE,
    ...more,
  };
}

/** Each wave's one zombie is killed so long after the wave's start. */
export function killedAfter(
  waveCount: number,
  after: (wave: number) => number,
  more: Partial<BattleOptions> = {},
): Exercise {
  const kills = inEveryWave(waveCount, (wave) => [{ after: after(wave), zombie: `${wave}.1`, kill: true as const }]);
  return battle(mummies(waveCount), {
    until: ALL_DEADLINES,
    lifetime: OUTLIVES_ITS_WAVE,
    ...more,
    script: [...kills, ...(more.script ?? [])],
  });
}

/** Each wave loses a tenth of its health, which is too little, and then enough. */
function wounded(waveCount: number): Exercise {
  const script = inEveryWave(waveCount, (wave) => [
    { after: 2, zombie: `${wave}.1`, damage: 360 },
    { after: 7, zombie: `${wave}.1`, damage: 900 },
  ]);
  return battle(
    times(waveCount, () => zombies('egypt_gargantuar_danger')),
    { script, until: ALL_DEADLINES, lifetime: 20 },
  );
}

/** A level of every length, and enough of the longest to show some 260 ordinary intervals. */
const WAVE_COUNTS = [...everyLength((count) => count), ...times(17, () => MOST_WAVES)];

function woundedAlone(waveCount: number): Exercise<'clock.run'> {
  const script = inEveryWave(waveCount, () => [
    { after: 2, health: 900 },
    { after: 7, health: 650 },
  ]);
  return clock(waveCount, { script });
}

function unharmed(waveCount: number): Exercise {
  return battle(mummies(waveCount), { until: ALL_DEADLINES, lifetime: OUTLIVES_ITS_WAVE });
}

function empty(waveCount: number): Exercise {
  const waves = times(waveCount, () => ({}));
  return battle(waves, { until: 100 });
}

export const drills: Drill[] = [
  drill('CLOCK-01', 'countdown', 'The first wave comes after 12 seconds', () =>
    [1, 5].map((count) => battle(mummies(count), { until: 20 })),
  ),
  drill('CLOCK-01', 'conveyor', 'In conveyor mode it comes after 5', () => [
    battle(mummies(5), { until: 20, conveyor: true }),
  ]),
  drill('CLOCK-01', 'changed', 'A level can change the countdown', () =>
    [7, 18].map((countdown) => battle(mummies(5), { until: 25, countdown })),
  ),
  drill(
    'CLOCK-02',
    'deadlines',
    'Unharmed waves run to their deadlines, in levels of every length',
    () => WAVE_COUNTS.map(unharmed),
    INTERVALS,
    THRESHOLDS,
    ROWS_AFTER_HISTORY,
  ),
  drill(
    'CLOCK-03',
    'partial-damage',
    'A wave ends at its threshold with everybody alive, wherever it stands in the level',
    () => everyLength(wounded),
  ),
  drill('CLOCK-04', 'four-seconds', 'A wave that dies at once, or is empty, still lasts four seconds', () => [
    ...[7, 12, MOST_WAVES].map((count) => killedAfter(count, () => 1)),
    ...[4, 10].map(empty),
  ]),
  drill('CLOCK-05', 'existing-deadline', 'An announcement adds to the deadline that stood', () =>
    [2, 3].map((flagSpacing) => killedAfter(13, (wave) => 0.5 + ((wave * 7) % 12) / 2, { flagSpacing })),
  ),
  drill('CLOCK-06', 'harm-while-announcing', 'A wave that dies during an announcement does not cut it short', () => [
    killedAfter(5, (wave) => (wave === 4 ? 36.5 : 5)),
  ]),
  drill('CLOCK-07', 'every-length', 'A level of every length runs all its waves, and ends', () =>
    everyLength((count) => killedAfter(count, () => 6)),
  ),

  clockDrill(
    'CLOCK-02',
    'deadlines-alone',
    'The clock alone runs to its deadlines, in levels of every length',
    () => WAVE_COUNTS.map((count) => clock(count)),
    INTERVALS,
  ),
  clockDrill(
    'CLOCK-03',
    'partial-damage-alone',
    'The clock alone ends a wave at its threshold, wherever it stands in the level',
    () => everyLength(woundedAlone),
  ),
];
