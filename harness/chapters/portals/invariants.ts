import { breach } from '../../judge/inspection.js';
import { inSeconds, type Review, type Seen } from '../../judge/review.js';

export function reviewPortals(review: Review): void {
  const { started, all, first, insist } = review;
  const due = started.flatMap(({ portals }) => portals).length;
  const created = all('portal-created');
  insist('PORTAL-02', created.length === due, () => breach('the portals', `${due} created`, created.length));
  if (created.length !== due) return;
  for (const portal of created) reviewPortal(review, portal);
  for (const { zombie } of all('portal-emitted')) {
    const child = first('created', zombie);
    insist('PORTAL-05', child?.marker === -5, () =>
      breach(`zombie ${zombie}`, 'marker -5', child ? `marker ${child.marker}` : 'no creation'),
    );
    insist('RUSH-02', !child?.rushing, () => breach(`zombie ${zombie}`, "no rush for a portal's child", 'a rush'));
  }
}

function isWithin(seconds: number, least: number, most: number, time: number): boolean {
  const leeway = 1e-4 + 1e-5 * Math.abs(time);
  return seconds >= least - leeway && seconds <= most + leeway;
}

function reviewPortal({ catalog, all, isBefore, insist }: Review, created: Seen<'portal-created'>): void {
  const where = `portal ${created.portal}`;
  const isOwn = ({ portal }: { portal: string }): boolean => portal === created.portal;
  const slots = [...(catalog.portalFamilies.get(created.family) ?? [])];
  let { deadline } = created;
  const wait = deadline - created.time;
  insist('PORTAL-02', isWithin(wait, 0, 12, deadline), () =>
    breach(where, 'first due within 12 s', `after ${inSeconds(wait)}`),
  );

  for (const emission of all('portal-emitted').filter(isOwn)) {
    const slot = slots.indexOf(emission.type);
    insist('PORTAL-01', slot >= 0, () =>
      breach(where, `one of the slots left: ${slots.join(', ') || 'none'}`, emission.type),
    );
    if (slot >= 0) slots.splice(slot, 1);
    insist('PORTAL-02', !isBefore(emission.time, deadline), () =>
      breach(where, `no child before ${inSeconds(deadline)}`, `one at ${inSeconds(emission.time)}`),
    );
    const interval = emission.deadline - deadline;
    insist('PORTAL-04', isWithin(interval, 10, 12, deadline), () =>
      breach(where, 'a deadline 10 to 12 s after the last', `${inSeconds(interval)} after it`),
    );
    deadline = emission.deadline;
  }

  const closing = all('portal-closing').find(isOwn);
  const removed = all('portal-removed').find(isOwn);
  insist('PORTAL-07', !removed || Boolean(closing), () => breach(where, 'closing before its removal', 'no closing'));
  if (!closing) return;
  insist('PORTAL-07', slots.length === 0, () =>
    breach(where, 'closing with an empty queue', `with ${slots.join(', ')} left`),
  );
  insist('PORTAL-07', !isBefore(closing.time, deadline), () =>
    breach(where, `closing at ${inSeconds(deadline)}`, `at ${inSeconds(closing.time)}`),
  );
}
