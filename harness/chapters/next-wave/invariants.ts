import type { Breach, Inspection } from '../../judge/inspection.js';
import { afterText, breachInWave, momentAfter, rangeText, seconds } from '../../judge/play/breaches.js';
import { isCuedAt } from '../../judge/play/cues.js';
import { ofWave, type Play } from '../../judge/play/play.js';
import type { Entry, Moment } from '../../judge/play/setting.js';
import { endOf, spansOf, type Span } from '../clock/spans.js';
import { isUpset } from '../health/invariants.js';
import { mustShowButton, REQUEST_LINKS, requestsIn } from './requests.js';

/** CLOCK-06 */
function inspectButtonInAnnouncement(play: Play, { wave }: Span, shown: Moment, seen: Inspection): void {
  const [announced] = ofWave(play, play.all('announced'), wave);
  if (!announced) return;
  seen.insist('CLOCK-06', !play.isBefore(announced.time, shown.time), () => {
    const actual = `one ${seconds(shown.time - announced.time)} into it`;
    return breachInWave(wave, shown, 'no new button during an announcement', actual);
  });
}

/** NEXT-01 */
function inspectButton(play: Play, span: Span, seen: Inspection): void {
  const { wave, start, button } = span;
  if (!play.logs('button-shown') || wave === 0) return;
  const [shown] = ofWave(play, play.all('button-shown'), wave);
  if (shown) inspectButtonInAnnouncement(play, span, shown, seen);
  const isDue = mustShowButton(play, span) && play.isBefore(button.max, endOf(play, span), REQUEST_LINKS);
  if (!shown && !isDue) return;
  const allowed = { min: button.min, max: span.mayBeAnnouncing ? Infinity : button.max };
  seen.insist('NEXT-01', shown !== undefined && play.isWithin(shown.time, allowed, REQUEST_LINKS), () => {
    const expected = `the button ${rangeText(button, start)} into the wave`;
    return breachInWave(wave, shown ?? momentAfter(play, button.max), expected, afterText(shown, start, 'no button'));
  });
}

/** A request that the play reports takes effect at once. NEXT-02, NEXT-03 */
function inspectEffect(play: Play, span: Span, request: Entry<'requested'>, seen: Inspection): void {
  const { wave, isFinal, advance } = span;
  const { time, automatic } = request;
  const isWatched = advance !== undefined || play.isBefore(time, play.end);
  if (!isWatched || !play.logs(isFinal ? 'finished' : 'wave-started')) return;
  seen.insist(automatic ? 'NEXT-03' : 'NEXT-02', !play.isBefore(time, endOf(play, span)), () =>
    breachInWave(wave, advance ?? request, 'the next wave at once after a request', afterText(advance, time)),
  );
}

/** An automatic request has its cause. NEXT-03, NEXT-04, NEXT-06 */
function inspectAutomatic(play: Play, span: Span, request: Moment, seen: Inspection): void {
  const { autoNext, isGuarded } = requestsIn(play, span);
  const breach = (why: string): Breach => breachInWave(span.wave, request, `no automatic request${why}`, 'one');
  seen.insist('NEXT-04', !isGuarded, () => breach(span.wave === 0 ? ' before the first wave' : ' before a flag wave'));
  if (isGuarded) return;
  const rule = isCuedAt(play, 'autoNext', request.time) ? 'NEXT-06' : 'NEXT-03';
  seen.insist(rule, autoNext !== false, () => breach(', as the preference was off when the button appeared'));
}

export function inspectNextWave(play: Play, seen: Inspection): void {
  for (const span of spansOf(play)) {
    if (isUpset(seen, span.wave)) continue;
    inspectButton(play, span, seen);
    const [request] = ofWave(play, play.all('requested'), span.wave);
    if (request) inspectEffect(play, span, request, seen);
    if (request?.automatic) inspectAutomatic(play, span, request, seen);
  }
}
