import { sign, type Clue, type Sign } from '../../diagnose/sign.js';
import { ofWave } from '../../judge/play/play.js';
import { inSpan } from '../clock/signs.js';
import { LEAST_SECONDS } from '../clock/spans.js';
import { REQUEST_LINKS } from './requests.js';

const buttonOf = ({ play, finding }: Clue) => ofWave(play, play.all('button-shown'), finding.wave ?? 0)[0];
const requestOf = ({ play, span }: Clue) => ofWave(play, play.all('requested'), span!.wave)[0];
const endsAtFourSeconds = inSpan(
  ({ start, nextIsLarge }, end, { play }) =>
    play.isAbout(end, start + LEAST_SECONDS, REQUEST_LINKS) || (nextIsLarge && undefined),
);

export const signs: Sign[] = [
  sign(
    'button-from-wave-start',
    ['NEXT-01', 'NEXT-03', 'NEXT-05'],
    inSpan(({ wave, start, allowedInterval, trigger }, _, { play }) => {
      const [shown] = ofWave(play, play.all('button-shown'), wave);
      const half = { min: start + allowedInterval.min / 2, max: start + allowedInterval.max / 2 };
      return shown
        ? play.isWithin(shown.time, half)
        : trigger.max < half.max && (play.logs('button-shown') || undefined);
    }),
  ),
  sign(
    'tap-waits-four-seconds',
    ['NEXT-02', 'NEXT-03', 'NEXT-05'],
    (clue) => endsAtFourSeconds(clue) && (clue.finding.rule === 'NEXT-02' || undefined),
  ),
  sign(
    'automatic-request-waits',
    ['NEXT-03', 'NEXT-05'],
    // Without the button's own event, a button that came late would look the same.
    (clue) => endsAtFourSeconds(clue) && (clue.play.logs('button-shown') ? buttonOf(clue) !== undefined : undefined),
  ),
  sign(
    'final-wave-guarded',
    ['NEXT-05'],
    inSpan((_, __, clue) => !requestOf(clue)?.automatic),
    2,
  ),
];
