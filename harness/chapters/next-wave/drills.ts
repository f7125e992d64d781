import { drill, type Drill } from '../../drills/drill.js';
import { battle, everyLength, inEveryWave, MOST_WAVES, type Script } from '../../drills/exercises.js';
import { ALL_DEADLINES, clock, clockDrill, killedAfter, mummies, OUTLIVES_ITS_WAVE } from '../clock/drills.js';

const unharmed = (count: number, script: Script, autoNext = false) =>
  battle(mummies(count), { until: ALL_DEADLINES, lifetime: OUTLIVES_ITS_WAVE, autoNext, script });

/** By then the button is shown in any wave, and no deadline has come. */
const WHILE_SHOWN = 18.5;
const tapsAfter = (count: number, after: number): Script => inEveryWave(count, () => [{ after, tap: true as const }]);

export const drills: Drill[] = [
  drill('NEXT-02', 'taps', 'A tap brings the next wave at once, guarded or not, and within the four seconds', () => [
    ...[6, 13].map((count) => unharmed(count, tapsAfter(count, WHILE_SHOWN))),
    unharmed(10, tapsAfter(10, WHILE_SHOWN), true),
    killedAfter(8, () => 1, { script: tapsAfter(8, 2.5) }),
  ]),
  drill('NEXT-03', 'early-button', 'The preference does not wait out the four seconds', () =>
    [8, MOST_WAVES].map((count) => killedAfter(count, () => 1, { autoNext: true })),
  ),
  drill('NEXT-04', 'every-length', 'The preference is suppressed before each flag wave, and nowhere else', () =>
    everyLength((count) => unharmed(count, [], true)),
  ),
  drill('NEXT-05', 'final-wave', 'The preference brings on a final wave that is no flag wave', () =>
    [7, 11, 13, 14].map((count) => unharmed(count, [], true)),
  ),
  drill('NEXT-06', 'switching', 'Switching the preference on counts from the next button', () => [
    unharmed(
      9,
      inEveryWave(9, (wave) =>
        wave % 2 === 1
          ? [
              { after: 1, autoNext: false },
              { after: WHILE_SHOWN, autoNext: true },
            ]
          : [],
      ),
    ),
  ]),

  clockDrill(
    'NEXT-03',
    'early-button-alone',
    'The clock alone takes an automatic request within the four seconds',
    () =>
      [8, MOST_WAVES].map((count) =>
        clock(count, { autoNext: true, script: inEveryWave(count, () => [{ after: 1, health: 0 }]) }),
      ),
  ),
  clockDrill('NEXT-04', 'every-length-alone', 'The clock alone guards each flag wave, and no other', () =>
    everyLength((count) => clock(count, { autoNext: true })),
  ),
];
