import type { Inspection } from '../../judge/inspection.js';
import { breachAt, seconds, type Play } from '../../judge/play/play.js';
import { ofWave } from '../health/curve.js';
import { isUpset } from '../health/invariants.js';
import { requestsIn } from '../next-wave/requests.js';
import { ADVANCE_LINKS, inSpan, inspectAdvance, rangeText } from './advance.js';
import { isWithin, LEAST_SECONDS, ORDINARY_INTERVAL, spansOf, strayStart, type Span } from './spans.js';

/** CLOCK-07. Too many waves break the plan, where it is the level's number that gives their count. */
function inspectTurns(play: Play, seen: Inspection): void {
  const { starts, plan, request } = play;
  if (starts.length === 0) return;
  const stray = strayStart(play);
  const before = stray && starts[starts.indexOf(stray) - 1];
  const isExtra = stray !== undefined && stray.wave > (plan?.waveCount ?? Infinity);
  seen.insistAmong(
    [
      ['PLAN-03', !request && starts.at(-1)!.wave >= (plan?.waveCount ?? Infinity), isExtra],
      ['CLOCK-07', starts.length > 1],
    ],
    !stray,
    () =>
      breachAt(
        stray!,
        'the waves',
        isExtra ? `${plan!.waveCount} waves` : `wave ${(before?.wave ?? 0) + 1} next`,
        `wave ${stray!.wave}`,
      ),
  );
  const [finished] = play.all('finished');
  if (!finished || !plan || stray) return;
  const last = starts.findLast(({ time }) => time <= finished.time)?.wave ?? 0;
  seen.insist(request ? 'CLOCK-07' : 'PLAN-03', last === plan.waveCount, () =>
    breachAt(finished, 'the end of the clock', `after wave ${plan.waveCount}`, `after wave ${last}`),
  );
}

/** The deadlines that the play reports. CLOCK-01, CLOCK-02, CLOCK-03, CLOCK-05, CLOCK-06 */
function inspectDeadlines(play: Play, span: Span, seen: Inspection): void {
  const { wave, start, allowedInterval, trigger } = span;
  const [announced] = ofWave(play, play.all('announced'), wave);
  let standing: number | undefined;
  for (const entry of ofWave(play, play.all('deadline'), wave)) {
    const { time, deadline, cause } = entry;
    if (deadline !== undefined && cause === (wave === 0 ? 'countdown' : 'wave')) {
      const allowed = wave === 0 ? { min: allowedInterval.min, max: span.gate.max } : allowedInterval;
      const holds = seen.insist(
        wave === 0 ? 'CLOCK-01' : 'CLOCK-02',
        isWithin(play, deadline - start, allowed, -1),
        () =>
          inSpan(span, entry, `a deadline ${rangeText(allowedInterval)} ahead`, `${seconds(deadline - start)} ahead`),
      );
      if (holds && span.isFinal && !play.request)
        seen.insist('CLOCK-08', isWithin(play, deadline - start, ORDINARY_INTERVAL), () =>
          inSpan(span, entry, 'an ordinary interval for the final wave', seconds(deadline - start)),
        );
    }
    if (cause === 'health' && wave > 0) {
      seen.insist('CLOCK-03', !play.isBefore(time, trigger.min) && play.isAbout(deadline ?? time, time), () =>
        inSpan(
          span,
          entry,
          'the deadline made due only once the health is at the threshold',
          `moved to ${seconds((deadline ?? time) - start)} after ${seconds(time - start)}`,
        ),
      );
      if (announced)
        seen.insist('CLOCK-06', !play.isBefore(announced.time, time), () =>
          inSpan(span, entry, 'no health test during an announcement', 'one'),
        );
    }
    const [before, delay] = [standing, play.game.settings.HugeWaveDelay];
    // A game may report only the deadlines that it sets anew, and not the one that the health makes due.
    if (
      cause === 'announcement' &&
      deadline !== undefined &&
      before !== undefined &&
      (before <= time || trigger.min > time)
    )
      seen.insist('CLOCK-05', play.isAbout(deadline, before + delay, -1), () =>
        inSpan(
          span,
          entry,
          `${delay} s added to the deadline of ${seconds(before)}`,
          `a deadline of ${seconds(deadline)}`,
        ),
      );
    standing = deadline;
  }
}

/** CLOCK-04, CLOCK-05, CLOCK-06 */
function inspectAnnouncement(play: Play, span: Span, seen: Inspection): void {
  const { wave, start, advance, nextIsLarge, gate, trigger } = span;
  if (wave === 0) return;
  const [announced, second] = ofWave(play, play.all('announced'), wave);
  if (announced) {
    const holds = seen.insist('CLOCK-05', nextIsLarge && !second, () =>
      inSpan(
        span,
        second ?? announced,
        'one announcement, and only before a flag wave or the final one',
        second ? 'a second' : `one before wave ${wave + 1}`,
      ),
    );
    const isTooSoon = play.isBefore(announced.time, start + LEAST_SECONDS);
    if (holds)
      seen.insist(
        isTooSoon ? 'CLOCK-04' : trigger.min < gate.max ? 'CLOCK-03' : 'CLOCK-02',
        isWithin(play, announced.time, gate, ADVANCE_LINKS),
        () =>
          inSpan(
            span,
            announced,
            `the announcement ${rangeText(gate, start)} into the wave`,
            `after ${seconds(announced.time - start)}`,
          ),
      );
    // A fall of health in these seconds must not bring the wave on, and inspectAdvance has seen that it did not.
    if (advance && play.isBefore(gate.max, trigger.max) && play.isBefore(trigger.max, advance.time, ADVANCE_LINKS))
      seen.check('CLOCK-06');
  } else if (nextIsLarge && advance && play.logs('announced') && !span.mayBeAnnouncing) {
    const mayBeRequested = requestsIn(play, span).windows.some((window) =>
      isWithin(play, advance.time, window, ADVANCE_LINKS),
    );
    if (!mayBeRequested)
      seen.insist('CLOCK-05', false, () => inSpan(span, advance, `an announcement of wave ${wave + 1}`, 'none'));
  }
}

export function inspectClock(play: Play, seen: Inspection): void {
  inspectTurns(play, seen);
  for (const span of spansOf(play)) {
    if (isUpset(seen, span.wave)) continue;
    inspectDeadlines(play, span, seen);
    if (inspectAdvance(play, span, seen)) inspectAnnouncement(play, span, seen);
  }
}
