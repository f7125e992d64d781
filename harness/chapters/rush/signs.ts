import { sign, type Sign } from '../../diagnose/sign.js';

export const signs: Sign[] = [
  sign(
    'hasty-only-if-declared',
    ['RUSH-01'],
    ({ life, play }) => play.rush === true && life?.sheet.HastyOnStart === undefined,
    3,
  ),
  sign('children-rush', ['RUSH-02'], ({ life }) => life?.origin === 'portal' && (life.created.marker ?? -1) < 0),
  sign(
    'knockback-restarts-rush',
    ['RUSH-03'],
    ({ life, entry }) => entry?.event === 'rush-ended' && entry !== life?.first['rush-ended'],
  ),
];
