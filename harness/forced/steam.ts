import { clamp } from '../../engine/float32.js';
import { setUpSteam } from '../../engine/generation/steam.js';
import { openStream } from '../../engine/random/stream.js';
import type { ShownLevel } from '../../files/game/shown-level.js';
import { listed, type Inspection } from './inspection.js';

export const STEAM_RULES = ['STEAM-01', 'STEAM-02', 'STEAM-03', 'STEAM-04', 'STEAM-05'];

/** STEAM-01, STEAM-02, STEAM-03, STEAM-04, STEAM-05 */
export function checkSteam({ smokeHoles, pipes }: ShownLevel, level: number, seen: Inspection): void {
  // Each of Steam's ranges holds one value, so any draws give this layout.
  const layout = setUpSteam(level, openStream('global', { tape: [0], repeat: true }));

  const checkCount = (rule: string, noun: string, actual: number, expected: number): void => {
    seen.check(rule);
    if (actual !== expected) seen.report(rule, `the number of ${noun}`, `${expected} at level ${level}`, `${actual}`);
  };
  const checkPlaces = (noun: string, places: string[], placeOf: (index: number) => string): void => {
    if (places.length > 0) seen.check('STEAM-03');
    const [expected, actual] = [places.map((_, index) => placeOf(index)), places].map((list) =>
      listed(list.toSorted()),
    );
    if (actual !== expected) seen.report('STEAM-03', `the ${noun}`, expected!, actual!);
  };
  // Only the linear growth is documented. That the value is rounded, and which way, is inferred (STEAM-06).
  const checkGrowth = (rule: string, where: string, actual: number, from: number, to: number): void => {
    seen.check(rule);
    const exact = from + (to - from) * clamp((level - 1) / 99, 0, 1);
    if (Math.abs(actual - exact) >= 1 - 1e-4)
      seen.report(rule, where, `${Number(exact.toFixed(2))} at level ${level}, rounded or not`, `${actual}`);
  };

  if (smokeHoles) {
    checkCount('STEAM-01', 'smoke holes', smokeHoles.length, layout.smokeHoles.length);
    const place = (row: number, column: number): string => `row ${row} column ${column}`;
    checkPlaces(
      'smoke holes',
      smokeHoles.map(({ row, column }) => place(row, column)),
      (index) => place(index + 1, 5),
    );
    for (const { row, startTime, damage } of smokeHoles) {
      checkGrowth('STEAM-04', `the start time of the smoke hole in row ${row}`, startTime, 15, 30);
      checkGrowth('STEAM-05', `the damage of the smoke hole in row ${row}`, damage, 30, 100);
    }
  } else seen.skip('smoke holes are not shown', 'STEAM-01', 'STEAM-03', 'STEAM-04', 'STEAM-05');

  if (pipes) {
    checkCount('STEAM-02', 'pipes', pipes.length, layout.pipes.length);
    const place = (row: number, entry: number, exit: number): string => `row ${row} from column ${entry} to ${exit}`;
    checkPlaces(
      'pipes',
      pipes.map((pipe) => place(pipe.row, pipe.entryColumn, pipe.exitColumn)),
      (row) => place(row, 6, 4),
    );
    for (const { row, damage } of pipes)
      checkGrowth('STEAM-05', `the damage of the pipe in row ${row}`, damage, 30, 100);
  } else seen.skip('pipes are not shown', 'STEAM-02', 'STEAM-03', 'STEAM-05');
}
