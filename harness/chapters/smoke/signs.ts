import { sign, type Sign } from '../../diagnose/sign.js';

const SMOKE_SECONDS = 5;

export const signs: Sign[] = [
  sign('roar-counted-from-alert', ['SMOKE-01'], ({ play, entry }) => {
    if (entry?.event !== 'smoke-roar') return undefined;
    const alert = play.all('smoke-alert').find(({ hole }) => hole === entry.hole);
    return play.isAbout(entry.time - (alert?.time ?? Infinity), play.holes![entry.hole!]!.startTime);
  }),
  // Each pass is then a little more than a second after the last, and they drift.
  sign('pass-resets-the-total', ['SMOKE-03'], ({ play, entry }) => {
    const before =
      entry?.event === 'smoke-pass' &&
      play.all('smoke-pass').findLast(({ hole, index }) => hole === entry.hole && index < entry.index);
    return before && entry.time - before.time >= 1 && entry.time - before.time <= 1 + play.slack(entry.time);
  }),
  sign('smoke-expires', ['SMOKE-05'], ({ play, finding }) =>
    play
      .all('smoke-active')
      .some(
        ({ time }) =>
          finding.time! > time + SMOKE_SECONDS - 1 &&
          play.all('smoke-pass').every((pass) => pass.time < time + SMOKE_SECONDS + 1 || pass.time > finding.time!),
      ),
  ),
  sign(
    'clearing-reaches-one-hole',
    ['SMOKE-07', 'SMOKE-06'],
    ({ play }) => play.all('smoke-cleared').length > 0 && play.holes!.length > 1,
    2,
  ),
];
