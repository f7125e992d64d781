import { DEFAULT_UNTIL } from '../../../engine/battle/battle.js';
import { breach } from '../../judge/inspection.js';
import { endOf, inSeconds, type Review } from '../../judge/review.js';

/** Living zombies that no exemption can apply to. Whether the dead block, and the flag gate, are assumed. */
function certainBlockers(review: Review): string[] {
  const { input, started, all, first } = review;
  if (input.gameData) return [];
  const special = started
    .flatMap(({ roster }) => roster.zombies)
    .filter(({ flags, conditions }) => flags !== undefined || conditions !== undefined);
  const exempt = new Set(special.map(({ id }) => id));
  return all('created')
    .map(({ zombie }) => zombie)
    .filter((id) => !exempt.has(id) && !first('changed', id) && endOf(review, id) === Infinity);
}

function portalsLeft({ all }: Review): string[] {
  const removed = new Set(all('portal-removed').map(({ portal }) => portal));
  return all('portal-created').flatMap(({ portal }) => (removed.has(portal) ? [] : portal));
}

export function reviewVictory(review: Review): void {
  const { all, insist } = review;
  insist('WIN-02', all('finished').length > 0, () =>
    breach('the victory', 'a finished wave clock', 'one that never finished'),
  );
  const [zombie] = certainBlockers(review);
  insist('WIN-03', zombie === undefined, () => breach('the victory', 'no zombie left', `${zombie} alive`));
  const [portal] = portalsLeft(review);
  insist('PORTAL-08', portal === undefined, () => breach('the victory', 'no portal left', `${portal} not removed`));
}

export function reviewStop(review: Review): void {
  const { input, output, all, first, isBefore, insist } = review;
  const { until = DEFAULT_UNTIL, level } = input;
  const actual = `${JSON.stringify(output.outcome)} at ${inSeconds(output.time)}`;
  const atLimit = output.outcome === 'stopped' && !isBefore(output.time, until);
  insist('WIN-01', atLimit, () => breach('the outcome', `victory, loss, or a stop at ${inSeconds(until)}`, actual));

  // That no other grid item blocks is assumed.
  if (level.smokeHoles?.length || level.pipes?.length || portalsLeft(review).length > 0) return;
  const lastMoments = [
    all('finished')[0],
    ...all('portal-removed'),
    ...all('created').map(({ zombie }) => first('erased', zombie)),
  ];
  const clear = lastMoments.reduce((latest, event) => Math.max(latest, event?.time ?? Infinity), 0);
  insist('WIN-01', !isBefore(clear, output.time), () =>
    breach('the outcome', `victory at ${inSeconds(clear)}`, actual),
  );
}
