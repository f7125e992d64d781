// The deadlines that a play reports.
import type { Inspection } from '../../judge/inspection.js';
import { breachInWave, rangeText, seconds } from '../../judge/play/breaches.js';
import { ofWave, TIGHT, type Play } from '../../judge/play/play.js';
import type { Entry } from '../../judge/play/setting.js';
import { ORDINARY_INTERVAL, type Span } from './spans.js';

type Deadline = Entry<'deadline'>;

/** CLOCK-01, CLOCK-02, CLOCK-08 */
function inspectFresh(play: Play, span: Span, entry: Deadline, seen: Inspection): void {
  if (entry.deadline === undefined) return;
  const { wave, start, allowedInterval, gate, isFinal } = span;
  const ahead = entry.deadline - start;
  const allowed = wave === 0 ? gate : allowedInterval;
  const holds = seen.insist(wave === 0 ? 'CLOCK-01' : 'CLOCK-02', play.isWithin(ahead, allowed, TIGHT), () =>
    breachInWave(wave, entry, `a deadline ${rangeText(allowedInterval)} ahead`, `${seconds(ahead)} ahead`),
  );
  if (!holds || !isFinal || play.request) return;
  seen.insist('CLOCK-08', play.isWithin(ahead, ORDINARY_INTERVAL), () =>
    breachInWave(wave, entry, 'an ordinary interval for the final wave', seconds(ahead)),
  );
}

/** CLOCK-03, CLOCK-06 */
function inspectMadeDue(play: Play, { wave, start, trigger }: Span, entry: Deadline, seen: Inspection): void {
  const { time, deadline = time } = entry;
  seen.insist('CLOCK-03', !play.isBefore(time, trigger.min) && play.isAbout(deadline, time), () => {
    const actual = `moved to ${seconds(deadline - start)} after ${seconds(time - start)}`;
    return breachInWave(wave, entry, 'the deadline made due only once the health is at the threshold', actual);
  });
  const [announced] = ofWave(play, play.all('announced'), wave);
  if (!announced) return;
  seen.insist('CLOCK-06', !play.isBefore(announced.time, time), () =>
    breachInWave(wave, entry, 'no health test during an announcement', 'one'),
  );
}

/** CLOCK-05 */
function inspectPutOff(play: Play, span: Span, entry: Deadline, before: number | undefined, seen: Inspection): void {
  const { time, deadline } = entry;
  if (deadline === undefined || before === undefined) return;
  // A game may report only the deadlines that it sets anew, and not the one that the health makes due.
  if (before > time && span.trigger.min <= time) return;
  const delay = play.game.settings.HugeWaveDelay;
  seen.insist('CLOCK-05', play.isAbout(deadline, before + delay, TIGHT), () => {
    const expected = `${delay} s added to the deadline of ${seconds(before)}`;
    return breachInWave(span.wave, entry, expected, `a deadline of ${seconds(deadline)}`);
  });
}

export function inspectDeadlines(play: Play, span: Span, seen: Inspection): void {
  const entries = ofWave(play, play.all('deadline'), span.wave);
  const isCountdown = span.wave === 0;
  for (const [place, entry] of entries.entries()) {
    if (entry.cause === (isCountdown ? 'countdown' : 'wave')) inspectFresh(play, span, entry, seen);
    if (entry.cause === 'health' && !isCountdown) inspectMadeDue(play, span, entry, seen);
    if (entry.cause === 'announcement') inspectPutOff(play, span, entry, entries[place - 1]?.deadline, seen);
  }
}
