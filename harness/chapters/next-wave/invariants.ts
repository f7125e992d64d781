import type { Inspection } from '../../judge/inspection.js';
import { momentAfter, SCRIPTED, seconds, type Play } from '../../judge/play/play.js';
import { inSpan, rangeText } from '../clock/advance.js';
import { isWithin, spansOf, type Span } from '../clock/spans.js';
import { ofWave } from '../health/curve.js';
import { isUpset } from '../health/invariants.js';
import { mustShowButton, REQUEST_LINKS, requestsIn } from './requests.js';

/** NEXT-01, CLOCK-06 */
function inspectButton(play: Play, span: Span, seen: Inspection): void {
  const { wave, start, button, advance } = span;
  if (!play.logs('button-shown') || wave === 0) return;
  const [shown] = ofWave(play, play.all('button-shown'), wave);
  const [announced] = ofWave(play, play.all('announced'), wave);
  if (shown && announced)
    seen.insist('CLOCK-06', !play.isBefore(announced.time, shown.time), () =>
      inSpan(
        span,
        shown,
        'no new button during an announcement',
        `one ${seconds(shown.time - announced.time)} into it`,
      ),
    );
  const isDue = mustShowButton(play, span) && play.isBefore(button.max, advance?.time ?? play.end, REQUEST_LINKS);
  if (!shown && !isDue) return;
  const holds =
    shown !== undefined &&
    isWithin(play, shown.time, { min: button.min, max: span.mayBeAnnouncing ? Infinity : button.max }, REQUEST_LINKS);
  seen.insist('NEXT-01', holds, () =>
    inSpan(
      span,
      shown ?? momentAfter(play, button.max),
      `the button ${rangeText(button, start)} into the wave`,
      shown ? `after ${seconds(shown.time - start)}` : 'no button',
    ),
  );
}

/** A request that the play reports takes effect at once, and an automatic one has its cause. NEXT-02, NEXT-03, NEXT-04, NEXT-06 */
function inspectRequest(play: Play, span: Span, seen: Inspection): void {
  const [request] = ofWave(play, play.all('requested'), span.wave);
  if (!request) return;
  const { time, automatic } = request;
  const isShown = play.logs(span.isFinal ? 'finished' : 'wave-started');
  const advanced = span.advance?.time ?? play.end;
  if (isShown && (span.advance || play.isBefore(time, play.end)))
    seen.insist(automatic ? 'NEXT-03' : 'NEXT-02', !play.isBefore(time, advanced), () =>
      inSpan(
        span,
        span.advance ?? request,
        'the next wave at once after a request',
        span.advance ? `after ${seconds(advanced - time)}` : 'none',
      ),
    );
  if (!automatic) return;
  const { autoNext, isGuarded } = requestsIn(play, span);
  const isGuardHeld = seen.insist('NEXT-04', !isGuarded, () =>
    inSpan(span, request, `no automatic request before ${span.wave === 0 ? 'the first wave' : 'a flag wave'}`, 'one'),
  );
  if (!isGuardHeld) return;
  const isSwitchedOn = play.cues.some((cue) => cue.command.autoNext && play.isAbout(cue.time, time, SCRIPTED));
  seen.insist(isSwitchedOn ? 'NEXT-06' : 'NEXT-03', autoNext !== false, () =>
    inSpan(span, request, 'no automatic request, as the preference was off when the button appeared', 'one'),
  );
}

export function inspectNextWave(play: Play, seen: Inspection): void {
  for (const span of spansOf(play)) {
    if (isUpset(seen, span.wave)) continue;
    inspectButton(play, span, seen);
    inspectRequest(play, span, seen);
  }
}
