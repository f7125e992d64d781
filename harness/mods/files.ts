import type { Overrides } from '../../engine/data/game.js';
import type { Run } from '../results/results.js';
import { isFailure } from '../results/verdicts.js';
import { overridesOf, type Mod } from './mod.js';
import { otherProfiles, tryProfile } from './profile-advice.js';
import { isBorneOut, waive } from './waivers.js';

type Judged = Pick<Run, 'cases'>;

/** Judges files on the mod's data. If they fail, it judges them on the other profiles too, to see whether that helps. */
export function judgeFiles<Found extends Judged>(
  name: string,
  mod: Mod,
  judge: (overrides: Overrides) => Found,
): Found & Pick<Run, 'subject' | 'waivers' | 'advice'> {
  const { profile } = mod;
  const runsOn = overridesOf(mod);
  const found = judge(runsOn);
  const waivers = (mod.waivers ?? []).map((waiver) => ({
    ...waiver,
    holds: isBorneOut(found.cases.filter(({ rule }) => rule === waiver.rule)),
  }));
  const brokenIn = ({ cases }: Judged): string[] => [
    ...new Set(cases.filter((result) => isFailure(waive(result, waivers))).map(({ rule }) => rule)),
  ];
  const broken = brokenIn(found);
  const [advice] = (broken.length > 0 ? otherProfiles(profile) : []).flatMap((other) => {
    const still = brokenIn(judge(overridesOf({ ...mod, profile: other })));
    const isBetter = still.every((rule) => broken.includes(rule));
    return tryProfile(other, isBetter ? broken.filter((rule) => !still.includes(rule)) : []) ?? [];
  });
  const subject: Run['subject'] = { name, version: '', operations: [], accepts: [], generator: 'own', profile, runsOn };
  return { ...found, subject, waivers, advice };
}
