import { inSeconds, type Review, type Seen } from './battle-trace.js';

export function reviewPortals(review: Review): void {
  const { started, all, first, insist } = review;
  const due = started.flatMap(({ portals }) => portals).length;
  const created = all('portal-created');
  insist(created.length === due, 'PORTAL-02', 'the portals', `${due} created`, String(created.length));
  if (created.length !== due) return;
  for (const portal of created) reviewPortal(review, portal);
  for (const { zombie } of all('portal-emitted')) {
    const child = first('created', zombie);
    insist(
      child?.marker === -5,
      'PORTAL-05',
      `zombie ${zombie}`,
      'marker -5',
      child ? `marker ${child.marker}` : 'no creation',
    );
    insist(!child?.rushing, 'RUSH-02', `zombie ${zombie}`, "no rush for a portal's child", 'a rush');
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
  insist(isWithin(wait, 0, 12, deadline), 'PORTAL-02', where, 'first due within 12 s', `after ${inSeconds(wait)}`);

  for (const emission of all('portal-emitted').filter(isOwn)) {
    const slot = slots.indexOf(emission.type);
    insist(slot >= 0, 'PORTAL-01', where, `one of the slots left: ${slots.join(', ') || 'none'}`, emission.type);
    if (slot >= 0) slots.splice(slot, 1);
    insist(
      !isBefore(emission.time, deadline),
      'PORTAL-02',
      where,
      `no child before ${inSeconds(deadline)}`,
      `one at ${inSeconds(emission.time)}`,
    );
    const interval = emission.deadline - deadline;
    insist(
      isWithin(interval, 10, 12, deadline),
      'PORTAL-04',
      where,
      'a deadline 10 to 12 s after the last',
      `${inSeconds(interval)} after it`,
    );
    deadline = emission.deadline;
  }

  const closing = all('portal-closing').find(isOwn);
  const removed = all('portal-removed').find(isOwn);
  insist(!removed || Boolean(closing), 'PORTAL-07', where, 'closing before its removal', 'no closing');
  if (!closing) return;
  insist(slots.length === 0, 'PORTAL-07', where, 'closing with an empty queue', `with ${slots.join(', ')} left`);
  insist(
    !isBefore(closing.time, deadline),
    'PORTAL-07',
    where,
    `closing at ${inSeconds(deadline)}`,
    `at ${inSeconds(closing.time)}`,
  );
}
