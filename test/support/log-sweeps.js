// The measurements of play logs, which the quick tests take in small and the full ones in large.
import { playBattle } from './games.js';
import { findingsIn, fullLog, randomStyle, styledLog } from './logs.js';

/** What is held against a right game at the default grade, with the seed of each. */
export function falseFindings(game, count, first = 0) {
  return Array.from({ length: count }, (_, index) => first + index).flatMap((seed) => {
    const battle = playBattle(game, seed);
    const findings = [fullLog(battle), styledLog(battle, randomStyle(seed), seed)].flatMap(findingsIn);
    return findings.map(
      ({ rule, where, expected, actual }) => `seed ${seed}: ${rule}, ${where}: ${expected}; ${actual}`,
    );
  });
}
