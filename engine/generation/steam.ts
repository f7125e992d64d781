import type { Stream } from '../random/stream.js';
import type { RuleId } from '../rule-id.js';
import type { Purpose } from '../random/purpose.js';
import { interpolate, range } from './interpolation.js';
import type { Pipe, SmokeHole } from './level.js';

export interface SteamLayout {
  smokeHoles: SmokeHole[];
  pipes: Pipe[];
}

/** STEAM-01, STEAM-02, STEAM-03, STEAM-04, STEAM-05, STEAM-06 */
export function setUpSteam(level: number, global: Stream): SteamLayout {
  const grow = (rule: RuleId, name: Purpose, from: number, to: number): number =>
    interpolate({ rule, name, levels: range(1, 100), low: range(from), high: range(to) }, level, global);

  const holeCount = grow('STEAM-01', 'hole count', 0, 3);
  const pipeCount = grow('STEAM-02', 'pipe count', 0, 5);

  const smokeDamage = grow('STEAM-05', 'smoke damage', 30, 100);
  const smokeHoles = Array.from({ length: holeCount }, (_, index) => {
    // QUIRK: the start time rises with the level, although the game's Min field holds 30 and its Max field 15.
    const startTime = grow('STEAM-04', 'smoke start time', 15, 30);
    const column = grow('STEAM-03', 'hole column', 5, 5);
    return { row: index + 1, column, startTime, damage: smokeDamage };
  });

  const pipeDamage = grow('STEAM-05', 'pipe damage', 30, 100);
  const pipes = Array.from({ length: pipeCount }, (_, row) => {
    const entryColumn = grow('STEAM-03', 'pipe entrance', 6, 6);
    const exitColumn = grow('STEAM-03', 'pipe exit', 4, 4);
    return { row, entryColumn, exitColumn, damage: pipeDamage };
  });
  return { smokeHoles, pipes };
}
