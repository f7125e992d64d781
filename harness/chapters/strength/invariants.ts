import { WEALTH_ZOMBIE } from '../../../engine/generation/roster.js';
import { requestedLevels } from '../../../engine/generation/zombie-level.js';
import { NEEDS_LEVEL, type Exhibit } from '../../judge/exhibit.js';
import type { Rules } from '../../judge/field.js';
import { breach, inWave, type Inspection } from '../../judge/inspection.js';
import { anyOf, listed } from '../../judge/values.js';
import type { Reading } from '../roster/invariants.js';

const RULES: Rules = ['STRENGTH-01', 'STRENGTH-02'];

/** STRENGTH-01, STRENGTH-02, JAM-09 */
export function checkZombieLevels({ shown, settings }: Exhibit, reading: Reading | undefined, seen: Inspection): void {
  if (shown.level === undefined) return seen.skip(NEEDS_LEVEL, ...RULES);
  const { lower, upper } = requestedLevels(settings, shown.level);
  const wrong: { index: number; level: number; isJams: boolean }[] = [];
  let [anyShown, anyHidden] = [false, false];
  shown.waves.forEach(({ zombies }, index) => {
    const kept = zombies.length - (reading?.rosters.waves[index]!.replaced.at(-1) ?? 0);
    zombies.forEach(({ type, level }, place) => {
      anyHidden ||= level === undefined;
      anyShown ||= level !== undefined;
      // That the wealth zombie takes a level like the others is only inferred (ROSTER-12).
      if (level !== undefined && level !== lower && level !== upper && type !== WEALTH_ZOMBIE)
        wrong.push({ index, level, isJams: place >= kept });
    });
  });
  if (anyShown) seen.check(...RULES);
  if (anyHidden) seen.skip("some zombies' levels are not shown", ...RULES);

  const rule = wrong.length > 1 && wrong.every(({ isJams }) => isJams) ? 'JAM-09' : 'STRENGTH-02';
  for (const wave of new Set(wrong.map(({ index }) => index))) {
    const levels = new Set(wrong.filter(({ index }) => index === wave).map(({ level }) => level));
    const expected = `zombies of level ${anyOf([lower, upper])} at level ${shown.level}`;
    seen.refute(rule, breach(inWave(wave), expected, `level ${listed([...levels])}`));
  }
}
