import { DEFAULT_UNTIL } from '../../engine/battle/battle.js';
import type { Input, Output } from '../../protocol/operations.js';
import { reviewClock } from './battle-clock.js';
import { reviewPortals } from './battle-portals.js';
import { reviewKings, reviewSpawning } from './battle-spawning.js';
import { endOf, inSeconds, reviewOf, type Review } from './battle-trace.js';
import type { Finding } from './finding.js';

/** What a trace breaks of the documented rules, whatever the draws and however the other rules are read. */
export function battleFindings(input: Input<'battle.run'>, output: Output<'battle.run'>): Finding[] {
  const review = reviewOf(input, output);
  if (output.outcome === 'victory') reviewVictory(review);
  else if (output.outcome === 'loss') reviewLoss(review);
  else reviewStop(review);
  reviewOrder(review);
  reviewClock(review);
  reviewSpawning(review);
  reviewKings(review);
  reviewPortals(review);
  return review.findings;
}

function reviewOrder({ output, first, insist }: Review): void {
  let now = 0;
  output.events.forEach((event, index) => {
    const where = `event ${index + 1}, ${event.event}`;
    if (event.time < now || event.time > output.time) {
      const span = `${inSeconds(now)} to ${inSeconds(output.time)}`;
      insist(false, 'CLOCK-04', where, `a game time from ${span}`, inSeconds(event.time));
    }
    now = Math.max(now, event.time);
    if (!('zombie' in event) || event.event === 'portal-emitted') return;
    const [created, erased] = [first('created', event.zombie), first('erased', event.zombie)];
    insist(
      (created?.index ?? Infinity) <= index,
      'SPAWN-01',
      where,
      `${event.zombie} created first`,
      'not yet created',
    );
    insist(
      (erased?.index ?? Infinity) >= index,
      'WIN-04',
      where,
      `nothing more of ${event.zombie}`,
      'an event after its erasure',
    );
  });
}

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

function reviewVictory(review: Review): void {
  const { all, insist } = review;
  insist(all('finished').length > 0, 'WIN-02', 'the victory', 'a finished wave clock', 'one that never finished');
  const [zombie] = certainBlockers(review);
  insist(zombie === undefined, 'WIN-03', 'the victory', 'no zombie left', `${zombie} alive`);
  const [portal] = portalsLeft(review);
  insist(portal === undefined, 'PORTAL-08', 'the victory', 'no portal left', `${portal} not removed`);
}

function reviewLoss({ input, settings, all, insist }: Review): void {
  const boundary = 200 + settings.ZombieWinPositionX + (input.shiftedBoundary ? 30 : 0);
  const [lost] = all('lost');
  const crossed = lost !== undefined && lost.x <= boundary + 0.01;
  insist(crossed, 'LOSS-01', 'the loss', `a zombie at X ${boundary} or less`, lost ? `X ${lost.x}` : 'no zombie');
}

function reviewStop(review: Review): void {
  const { input, output, all, first, isBefore, insist } = review;
  const { until = DEFAULT_UNTIL, level } = input;
  const actual = `${JSON.stringify(output.outcome)} at ${inSeconds(output.time)}`;
  const atLimit = output.outcome === 'stopped' && !isBefore(output.time, until);
  insist(atLimit, 'WIN-01', 'the outcome', `victory, loss, or a stop at ${inSeconds(until)}`, actual);

  // That no other grid item blocks is assumed.
  if (level.smokeHoles?.length || level.pipes?.length || portalsLeft(review).length > 0) return;
  const lastMoments = [
    all('finished')[0],
    ...all('portal-removed'),
    ...all('created').map(({ zombie }) => first('erased', zombie)),
  ];
  const clear = lastMoments.reduce((latest, event) => Math.max(latest, event?.time ?? Infinity), 0);
  insist(!isBefore(clear, output.time), 'WIN-01', 'the outcome', `victory at ${inSeconds(clear)}`, actual);
}
