import { sign, type Sign } from '../../diagnose/sign.js';

export const signs: Sign[] = [
  sign(
    'won-on-a-clear-board',
    ['WIN-02', 'PLAN-03'],
    ({ play, entry }) =>
      entry?.event === 'won' &&
      play.all('finished').length === 0 &&
      play.lives.every(({ endedAt }) => endedAt <= entry.time) &&
      (play.logs('finished') || undefined),
  ),
  sign(
    'children-do-not-block',
    ['WIN-03', 'PORTAL-05'],
    ({ play, entry }) =>
      entry?.event === 'won' &&
      play.lives.every(({ endedAt, origin }) => origin === 'portal' || !play.isBefore(entry.time, endedAt)),
  ),
  sign('every-witch-skipped', ['WIN-05'], ({ entry }) => entry?.event === 'won'),
];
