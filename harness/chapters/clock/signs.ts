import { shares, sign, type Clue, type Sign } from '../../diagnose/sign.js';
import { ofWave } from '../../judge/play/play.js';
import { ADVANCE_LINKS, isRequestedAt, LEAST_SECONDS, ORDINARY_INTERVAL, type Span } from './spans.js';

/** For a sign that needs the finding's wave, with the time at which it was announced or ended. */
export function inSpan(
  fits: (span: Span, end: number, clue: Clue) => boolean | undefined,
): (clue: Clue) => boolean | undefined {
  return (clue) => (clue.span ? fits(clue.span, clue.span.advance?.time ?? clue.play.end, clue) : false);
}

/** When its gate opened, if nothing requested the next wave. */
function gateOf({ wave, nextIsLarge }: Span, end: number, { play }: Clue): number {
  return (
    ofWave(play, play.all('announced'), wave)[0]?.time ?? end - (nextIsLarge ? play.game.settings.HugeWaveDelay : 0)
  );
}

export const signs: Sign[] = [
  sign(
    'final-wave-not-large',
    ['CLOCK-02', 'CLOCK-03', 'CLOCK-05', 'NEXT-01', 'HEALTH-03'],
    inSpan(({ wave, start, statedDeadline }, end, { play }) => {
      const { waveCount, flagSpacing } = play.plan!;
      const interval = (statedDeadline?.deadline ?? end) - start;
      return (
        wave === waveCount - 1 &&
        waveCount % flagSpacing > 0 &&
        (play.isWithin(interval, ORDINARY_INTERVAL) || (interval < ORDINARY_INTERVAL.min && undefined))
      );
    }),
  ),
  shares('interval-always-twenty', 'wave-interval', { '20 to 20.33 s': 1 }),
  sign(
    'all-dead-before-large-wave',
    ['CLOCK-03', 'CLOCK-05', 'NEXT-01', 'NEXT-03', 'NEXT-05'],
    inSpan((span, end, clue) => {
      const cleared = span.curve?.steps.find(({ left }) => left.max < 1)?.time ?? Infinity;
      const due = Math.max(span.start + LEAST_SECONDS, Math.min(cleared, span.start + span.allowedInterval.max));
      const gate = gateOf(span, end, clue);
      return (
        span.nextIsLarge &&
        clue.play.isBefore(span.trigger.max, cleared) &&
        ((clue.play.isBefore(span.gate.max, gate) && clue.play.isAbout(gate, due, ADVANCE_LINKS)) || undefined)
      );
    }),
    2,
  ),
  sign(
    'no-four-seconds',
    ['CLOCK-04', 'CLOCK-07'],
    inSpan((span, end, clue) => {
      const gate = gateOf(span, end, clue);
      return gate < span.start + LEAST_SECONDS && clue.play.isWithin(gate, span.trigger, ADVANCE_LINKS);
    }),
  ),
  sign(
    'fresh-announcement-timer',
    ['CLOCK-05'],
    inSpan(({ gate }, end, { play, entry }) => {
      const delay = play.game.settings.HugeWaveDelay;
      if (entry?.event === 'deadline') return play.isAbout(entry.deadline!, entry.time + delay);
      const wasCutShort = isRequestedAt(play, end, ADVANCE_LINKS);
      return play.isWithin(end - delay, gate, ADVANCE_LINKS) || (wasCutShort && undefined);
    }),
  ),
  sign(
    'finished-at-final-start',
    ['CLOCK-07', 'CLOCK-04', 'NEXT-01'],
    inSpan(({ isFinal, start }, end, { play }) => isFinal && play.isAbout(end, start)),
  ),
  sign(
    'fifteen-waves-never-end',
    ['CLOCK-07', 'CLOCK-03', 'WIN-02', 'NEXT-02', 'NEXT-03'],
    ({ play }) =>
      play.plan?.waveCount === 15 &&
      play.all('finished').length + play.all('won').length === 0 &&
      play.starts.at(-1)?.wave === 15,
    2,
  ),
];
