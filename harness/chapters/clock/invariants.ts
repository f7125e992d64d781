import type { Inspection, Suspect } from '../../judge/inspection.js';
import { afterText, breachAt, breachInWave, rangeText } from '../../judge/play/breaches.js';
import { ofWave, type Play } from '../../judge/play/play.js';
import type { Moment } from '../../judge/play/setting.js';
import { isUpset } from '../health/invariants.js';
import { mayBeRequestedAt } from '../next-wave/requests.js';
import { inspectAdvance } from './advance.js';
import { inspectDeadlines } from './deadlines.js';
import { ADVANCE_LINKS, LEAST_SECONDS, spansOf, strayStart, type Span } from './spans.js';

/** CLOCK-07. Too many waves break the plan, where it is the level's number that gives their count. */
function inspectTurns(play: Play, seen: Inspection): boolean {
  const { starts, plan, request } = play;
  const waveCount = plan?.waveCount ?? Infinity;
  const stray = strayStart(play);
  const isExtra = stray !== undefined && stray.wave > waveCount;
  const suspects: Suspect[] = [
    ['PLAN-03', !request && starts.at(-1)!.wave >= waveCount, isExtra],
    ['CLOCK-07', starts.length > 1],
  ];
  return seen.insistAmong(suspects, !stray, () => {
    const last = starts[starts.indexOf(stray!) - 1]?.wave ?? 0;
    return breachAt(
      stray!,
      'the waves',
      isExtra ? `${waveCount} waves` : `wave ${last + 1} next`,
      `wave ${stray!.wave}`,
    );
  });
}

/** CLOCK-07, PLAN-03 */
function inspectFinish({ all, starts, plan, request }: Play, seen: Inspection): void {
  const [finished] = all('finished');
  if (!finished || !plan) return;
  const last = starts.findLast(({ time }) => time <= finished.time)?.wave ?? 0;
  seen.insist(request ? 'CLOCK-07' : 'PLAN-03', last === plan.waveCount, () =>
    breachAt(finished, 'the end of the clock', `after wave ${plan.waveCount}`, `after wave ${last}`),
  );
}

/** CLOCK-02, CLOCK-03, CLOCK-04 */
function inspectAnnouncementTime(play: Play, span: Span, announced: Moment, seen: Inspection): void {
  const { wave, start, gate, trigger } = span;
  const ruleOfGate = trigger.min < gate.max ? 'CLOCK-03' : 'CLOCK-02';
  const rule = play.isBefore(announced.time, start + LEAST_SECONDS) ? 'CLOCK-04' : ruleOfGate;
  seen.insist(rule, play.isWithin(announced.time, gate, ADVANCE_LINKS), () =>
    breachInWave(
      wave,
      announced,
      `the announcement ${rangeText(gate, start)} into the wave`,
      afterText(announced, start),
    ),
  );
}

/** Only a request brings a large wave unannounced. CLOCK-05 */
function inspectSilence(play: Play, span: Span, seen: Inspection): void {
  const { wave, advance, nextIsLarge, mayBeAnnouncing } = span;
  if (!nextIsLarge || !advance || !play.logs('announced')) return;
  if (mayBeAnnouncing || mayBeRequestedAt(play, span, advance.time)) return;
  seen.insist('CLOCK-05', false, () => breachInWave(wave, advance, `an announcement of wave ${wave + 1}`, 'none'));
}

/** CLOCK-05, CLOCK-06 */
function inspectAnnouncement(play: Play, span: Span, seen: Inspection): void {
  const { wave, advance, nextIsLarge, gate, trigger } = span;
  const [announced, second] = ofWave(play, play.all('announced'), wave);
  if (!announced) return inspectSilence(play, span, seen);
  const expected = 'one announcement, and only before a flag wave or the final one';
  const isCalledFor = seen.insist('CLOCK-05', nextIsLarge && !second, () =>
    breachInWave(wave, second ?? announced, expected, second ? 'a second' : `one before wave ${wave + 1}`),
  );
  if (isCalledFor) inspectAnnouncementTime(play, span, announced, seen);
  // A fall of health in these seconds must not bring the wave on, and inspectAdvance has seen that it did not.
  const fellMeanwhile =
    advance && play.isBefore(gate.max, trigger.max) && play.isBefore(trigger.max, advance.time, ADVANCE_LINKS);
  if (fellMeanwhile) seen.check('CLOCK-06');
}

export function inspectClock(play: Play, seen: Inspection): void {
  if (play.starts.length > 0 && inspectTurns(play, seen)) inspectFinish(play, seen);
  for (const span of spansOf(play)) {
    if (isUpset(seen, span.wave)) continue;
    inspectDeadlines(play, span, seen);
    if (inspectAdvance(play, span, seen) && span.wave > 0) inspectAnnouncement(play, span, seen);
  }
}
