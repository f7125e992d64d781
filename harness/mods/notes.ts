import { WORLD_NAMES } from '../../engine/data/catalog.js';
import { settingsWith } from '../../engine/data/settings.js';
import { differences } from '../../files/game/differences.js';
import { OWN_PREFIX } from '../../language/grades.js';
import { clipped } from '../../language/text.js';
import type { Run } from '../results/results.js';
import type { CaseResult } from '../results/schema.js';
import { overridesOf } from './mod.js';
import { NO_SUCH_REQUEST } from './scope.js';

const LONGEST_LIST = 200;

const listed = (names: readonly string[]): string => clipped(names.join(', '), LONGEST_LIST);

/** A verdict on another game than the bundled one says so. `outside` are the cases that this game has no place for. */
export function modNotes({ profile, runsOn = {}, worlds }: Run['subject'], outside: readonly CaseResult[]): string[] {
  const ofProfile = settingsWith(overridesOf({ profile }).settings);
  const settings = Object.keys(differences(settingsWith(runsOn.settings), ofProfile));
  const entries = Object.values(runsOn.gameData ?? {}).flatMap((part) => Object.keys(part));
  const data = [
    ...(profile && profile !== 'bundled' ? [`the ${profile} profile`] : []),
    ...(settings.length > 0 ? [`its own ${listed(settings)}`] : []),
    ...(entries.length > 0 ? [`its own data for ${listed(entries)}`] : []),
  ];
  const refused = outside.filter(({ message }) => message === NO_SUCH_REQUEST).length;
  const own = outside.map(({ id }) => id).filter((id) => id.startsWith(OWN_PREFIX));
  return [
    ...(data.length > 0 ? [`Judged on ${data.join(', and on ')}.`] : []),
    ...(refused > 0 ? [`Left out, as the oracle refuses their requests on that data: ${refused} of the cases.`] : []),
    ...(worlds ? [`Judged in ${worlds.length} of the ${WORLD_NAMES.length} worlds: ${listed(worlds)}.`] : []),
    ...(own.length > 0 ? [`These scenarios of yours need another world, and were left out: ${listed(own)}.`] : []),
  ];
}
