import type { Input, Output } from '../../../protocol/operations.js';
import { breach, Inspection } from '../../judge/inspection.js';
import { inSeconds, reviewOf, type Review } from '../../judge/review.js';
import { reviewClock } from '../clock/invariants.js';
import { reviewKings } from '../king/invariants.js';
import { reviewLoss } from '../loss/invariants.js';
import { reviewPortals } from '../portals/invariants.js';
import { reviewSpawning } from '../spawning/invariants.js';
import { reviewStop, reviewVictory } from '../victory/invariants.js';

/** What a trace breaks of the documented rules, whatever the draws and however the other rules are read. */
export function inspectBattle(input: Input<'battle.run'>, output: Output<'battle.run'>): Inspection {
  const seen = new Inspection();
  const review = reviewOf(input, output, seen);
  if (output.outcome === 'victory') reviewVictory(review);
  else if (output.outcome === 'loss') reviewLoss(review);
  else reviewStop(review);
  reviewOrder(review);
  reviewClock(review);
  reviewSpawning(review);
  reviewKings(review);
  reviewPortals(review);
  return seen;
}

function reviewOrder({ output, first, insist }: Review): void {
  let now = 0;
  output.events.forEach((event, index) => {
    const where = `event ${index + 1}, ${event.event}`;
    if (event.time < now || event.time > output.time) {
      const span = `${inSeconds(now)} to ${inSeconds(output.time)}`;
      insist('CLOCK-04', false, () => breach(where, `a game time from ${span}`, inSeconds(event.time)));
    }
    now = Math.max(now, event.time);
    if (!('zombie' in event) || event.event === 'portal-emitted') return;
    const [created, erased] = [first('created', event.zombie), first('erased', event.zombie)];
    insist('SPAWN-01', (created?.index ?? Infinity) <= index, () =>
      breach(where, `${event.zombie} created first`, 'not yet created'),
    );
    insist('WIN-04', (erased?.index ?? Infinity) >= index, () =>
      breach(where, `nothing more of ${event.zombie}`, 'an event after its erasure'),
    );
  });
}
