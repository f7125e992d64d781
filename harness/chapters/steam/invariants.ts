import { clamp } from '../../../engine/float32.js';
import { setUpSteam } from '../../../engine/generation/steam.js';
import { openStream } from '../../../engine/random/stream.js';
import type { RuleId } from '../../../engine/rule-id.js';
import type { ShownLevel } from '../../../files/game/shown-level.js';
import type { Rules } from '../../judge/field.js';
import { breach, type Inspection } from '../../judge/inspection.js';
import { listed } from '../../judge/values.js';

export const STEAM_RULES: Rules = ['STEAM-01', 'STEAM-02', 'STEAM-03', 'STEAM-04', 'STEAM-05'];

/** STEAM-01, STEAM-02, STEAM-03, STEAM-04, STEAM-05 */
export function checkSteam({ smokeHoles, pipes }: ShownLevel, level: number, seen: Inspection): void {
  // Each of Steam's ranges holds one value, so any draws give this layout.
  const layout = setUpSteam(level, openStream('global', { tape: [0], repeat: true }));

  const checkCount = (rule: RuleId, noun: string, actual: number, expected: number): void => {
    seen.insist(rule, actual === expected, () =>
      breach(`the number of ${noun}`, `${expected} at level ${level}`, actual),
    );
  };
  const checkPlaces = (noun: string, places: string[], placeOf: (index: number) => string): void => {
    if (places.length === 0) return;
    const expected = listed(places.map((_, index) => placeOf(index)).sort());
    const actual = listed(places.toSorted());
    seen.insist('STEAM-03', actual === expected, () => breach(`the ${noun}`, expected, actual));
  };
  // Only the linear growth is documented. That the value is rounded, and which way, is inferred (STEAM-06).
  const checkGrowth = (rule: RuleId, where: string, actual: number | undefined, from: number, to: number): void => {
    if (actual === undefined) return seen.skip('the damage is not shown', rule);
    const exact = from + (to - from) * clamp((level - 1) / 99, 0, 1);
    const expected = `${Number(exact.toFixed(2))} at level ${level}, rounded or not`;
    seen.insist(rule, Math.abs(actual - exact) < 1 - 1e-4, () => breach(where, expected, actual));
  };

  if (smokeHoles) {
    checkCount('STEAM-01', 'smoke holes', smokeHoles.length, layout.smokeHoles.length);
    const place = (row: number, column: number): string => `row ${row} column ${column}`;
    const places = smokeHoles.map(({ row, column }) => place(row, column));
    checkPlaces('smoke holes', places, (index) => place(index + 1, 5));
    for (const { row, startTime, damage } of smokeHoles) {
      checkGrowth('STEAM-04', `the start time of the smoke hole in row ${row}`, startTime, 15, 30);
      checkGrowth('STEAM-05', `the damage of the smoke hole in row ${row}`, damage, 30, 100);
    }
  } else seen.skip('smoke holes are not shown', 'STEAM-01', 'STEAM-03', 'STEAM-04', 'STEAM-05');

  if (pipes) {
    checkCount('STEAM-02', 'pipes', pipes.length, layout.pipes.length);
    const place = (row: number, entry: number, exit: number): string => `row ${row} from column ${entry} to ${exit}`;
    const places = pipes.map((pipe) => place(pipe.row, pipe.entryColumn, pipe.exitColumn));
    checkPlaces('pipes', places, (row) => place(row, 6, 4));
    for (const { row, damage } of pipes)
      checkGrowth('STEAM-05', `the damage of the pipe in row ${row}`, damage, 30, 100);
  } else seen.skip('pipes are not shown', 'STEAM-02', 'STEAM-03', 'STEAM-05');
}
