import type { Inspection } from '../../judge/inspection.js';
import { breachAt, momentAfter, rounded, seconds } from '../../judge/play/breaches.js';
import { SCRIPTED } from '../../judge/play/cues.js';
import type { Play } from '../../judge/play/play.js';
import type { Entry } from '../../judge/play/setting.js';
import type { Round } from './rounds.js';

/** A pass a second, with no drift, for as long as the smoke is not cleared. SMOKE-03, SMOKE-05 */
export function inspectPasses(play: Play, round: Round, seen: Inspection): void {
  const { hole, after, wasActive, active, passes, until } = round;
  const where = `smoke hole ${hole}`;
  // Without the clearings, a pause between passes may have been one.
  if (
    (!play.request && !play.logs('smoke-cleared')) ||
    (after && !wasActive) ||
    !play.logs('smoke-pass') ||
    play.frame >= 1
  )
    return;
  const [first] = passes;
  if (
    first &&
    play.logs('smoke-active') &&
    !seen.insist(after ? 'SMOKE-07' : 'SMOKE-02', active !== undefined && !play.isBefore(first.time, active.time), () =>
      breachAt(first, where, 'no pass while its smoke is not active', 'a pass'),
    )
  )
    return;
  if (!active) return;
  // That a hole forgets the time that it had gathered is only inferred.
  const isPrompt =
    !first ||
    (!play.isBefore(active.time + 1, first.time) &&
      (after !== undefined || !play.isBefore(first.time, active.time + 1)));
  const isSteady =
    seen.insist('SMOKE-03', isPrompt, () =>
      breachAt(first!, where, 'a first pass after one second of smoke', `after ${seconds(first!.time - active.time)}`),
    ) &&
    passes.every((pass, place) =>
      seen.insist('SMOKE-03', play.isAbout(pass.time, first!.time + place), () =>
        breachAt(
          pass,
          where,
          `pass ${place + 1} at ${seconds(first!.time + place)}, a second for each`,
          `at ${seconds(pass.time)}`,
        ),
      ),
    );
  const next = (passes.at(-1) ?? active).time + 1;
  if (isSteady)
    seen.insist(first ? 'SMOKE-05' : 'SMOKE-03', !play.isBefore(next, until, SCRIPTED + 1), () =>
      breachAt(
        momentAfter(play, next),
        where,
        'a pass every second until it is cleared',
        `none after ${seconds(next - 1)}`,
      ),
    );
}

/** SMOKE-03, SMOKE-04, STEAM-05 */
export function inspectHits({ holes, request }: Play, pass: Entry<'smoke-pass'>, seen: Inspection): boolean {
  const hole = holes?.[pass.hole ?? -1];
  if (!hole) return true;
  const where = `smoke hole ${pass.hole}`;
  const { damage = hole.damage, plants } = pass;
  const isRight = seen.insist(
    request ? 'SMOKE-03' : 'STEAM-05',
    Math.abs(damage - hole.damage) <= (request ? 1e-5 * damage : 1),
    () => breachAt(pass, where, `a damage of ${hole.damage}`, String(rounded(damage))),
  );
  if (!request?.plants?.length || !plants) return isRight;
  const cellOf = (index: number): string => `(${request.plants![index]?.row}, ${request.plants![index]?.column})`;
  const near = request.plants.flatMap(({ row, column }, index) =>
    Math.abs(row - hole.row) <= 1 && Math.abs(column - hole.column) <= 1 ? cellOf(index) : [],
  );
  const [expected, actual] = [[...new Set(near)], plants.map(cellOf)].map((cells) => cells.sort().join(' ') || 'none');
  return (
    seen.insist('SMOKE-04', expected === actual, () =>
      breachAt(pass, where, `one plant hit in each of the cells ${expected}`, actual!),
    ) && isRight
  );
}
