// A pass a second, with no drift, for as long as the smoke is not cleared.
import type { SmokeHole } from '../../../engine/generation/level.js';
import type { Inspection } from '../../judge/inspection.js';
import { afterText, atText, breachAt, momentAfter, rounded, seconds } from '../../judge/play/breaches.js';
import { SCRIPTED } from '../../judge/play/cues.js';
import type { Play } from '../../judge/play/play.js';
import type { Entry, Moment } from '../../judge/play/setting.js';
import { isDocumented, showsClearings, type Round } from './rounds.js';

type Pass = Entry<'smoke-pass'>;

const PASS_SECONDS = 1;

/** SMOKE-02, SMOKE-07 */
function inspectPassWithoutSmoke(play: Play, { where, after, active, passes }: Round, seen: Inspection): boolean {
  const [first] = passes;
  if (!first || !play.logs('smoke-active')) return true;
  return seen.insist(
    after ? 'SMOKE-07' : 'SMOKE-02',
    active !== undefined && !play.isBefore(first.time, active.time),
    () => breachAt(first, where, 'no pass while its smoke is not active', 'a pass'),
  );
}

/** That a cleared hole forgets the time that it had gathered is only inferred. SMOKE-03 */
function inspectFirstPass(play: Play, { where, after, passes }: Round, active: Moment, seen: Inspection): boolean {
  const [first] = passes;
  const due = active.time + PASS_SECONDS;
  const isPrompt = !first || play.isWithin(first.time, { min: after ? -Infinity : due, max: due });
  return seen.insist('SMOKE-03', isPrompt, () =>
    breachAt(first!, where, 'a first pass after one second of smoke', afterText(first, active.time)),
  );
}

/** SMOKE-03 */
function inspectDrift(play: Play, { where, passes }: Round, seen: Inspection): boolean {
  return passes.every((pass, place) => {
    const due = passes[0]!.time + place * PASS_SECONDS;
    return seen.insist('SMOKE-03', play.isAbout(pass.time, due), () =>
      breachAt(pass, where, `pass ${place + 1} at ${seconds(due)}, a second for each`, atText(pass)),
    );
  });
}

/** SMOKE-03, SMOKE-05 */
function inspectLastPass(play: Play, { where, passes, until }: Round, active: Moment, seen: Inspection): void {
  const last = (passes.at(-1) ?? active).time;
  const next = last + PASS_SECONDS;
  seen.insist(passes.length > 0 ? 'SMOKE-05' : 'SMOKE-03', !play.isBefore(next, until, SCRIPTED + 1), () =>
    breachAt(momentAfter(play, next), where, 'a pass every second until it is cleared', `none after ${seconds(last)}`),
  );
}

export function inspectPasses(play: Play, round: Round, seen: Inspection): void {
  // Without the clearings, a pause between passes may have been one.
  const showsPasses = showsClearings(play) && play.logs('smoke-pass') && play.frame < PASS_SECONDS;
  if (!showsPasses || !isDocumented(round)) return;
  const { active } = round;
  if (!inspectPassWithoutSmoke(play, round, seen) || !active) return;
  const isSteady = inspectFirstPass(play, round, active, seen) && inspectDrift(play, round, seen);
  if (isSteady) inspectLastPass(play, round, active, seen);
}

/** SMOKE-03, STEAM-05 */
function inspectDamage({ request }: Play, hole: SmokeHole, pass: Pass, seen: Inspection): boolean {
  const { damage = hole.damage } = pass;
  const leeway = request ? 1e-5 * damage : 1;
  return seen.insist(request ? 'SMOKE-03' : 'STEAM-05', Math.abs(damage - hole.damage) <= leeway, () =>
    breachAt(pass, `smoke hole ${pass.hole}`, `a damage of ${hole.damage}`, String(rounded(damage))),
  );
}

/** SMOKE-04 */
function inspectCells({ request }: Play, hole: SmokeHole, pass: Pass, seen: Inspection): boolean {
  const plants = request?.plants;
  if (!plants?.length || !pass.plants) return true;
  const cellText = (plant?: { row: number; column: number }): string => `(${plant?.row}, ${plant?.column})`;
  const listText = (cells: Iterable<string>): string => [...cells].sort().join(' ') || 'none';
  const near = plants.filter(({ row, column }) => Math.abs(row - hole.row) <= 1 && Math.abs(column - hole.column) <= 1);
  const expected = listText(new Set(near.map(cellText)));
  const actual = listText(pass.plants.map((index) => cellText(plants[index])));
  return seen.insist('SMOKE-04', expected === actual, () =>
    breachAt(pass, `smoke hole ${pass.hole}`, `one plant hit in each of the cells ${expected}`, actual),
  );
}

/** The pass must be of one of the level's holes. */
export function inspectHits(play: Play, pass: Pass, seen: Inspection): boolean {
  const hole = play.holes![pass.hole!]!;
  const isDamageRight = inspectDamage(play, hole, pass, seen);
  return inspectCells(play, hole, pass, seen) && isDamageRight;
}
