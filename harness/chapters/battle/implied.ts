// The events that a battle's script and outcome imply, where its reply leaves them out.
import type { EventKind } from '../../../engine/battle/events.js';
import type { Output } from '../../../protocol/operations.js';
import { cuesOf, type Cue } from '../../judge/play/cues.js';
import { ENDS } from '../../judge/play/lives.js';
import type { Command, Request } from '../../judge/play/setting.js';
import { frameOf } from '../../judge/tolerance.js';
import { hasCostume, LOOP_SECONDS } from '../circle/circles.js';
import { startsIn, type Told } from './replies.js';

/** Whether a hit lands in the very update of a creation is assumed, so one that comes this soon implies nothing. */
const NEWBORN_SECONDS = 1;

function cuesFor(request: Request, told: readonly Told[], field: keyof Command): Cue[] {
  const cues = cuesOf({ request, frame: frameOf(request.tickRate) }, startsIn(told));
  return cues.filter(({ command }) => command[field] !== undefined);
}

function tells(told: readonly Told[], kind: EventKind): boolean {
  return told.some(({ event }) => event === kind);
}

/** A leader and a Fisherman can leave unseen. */
function surelyLands({ command, time, isLate }: Cue, created: Told | undefined): boolean {
  if (!created || isLate || command.zombie === 'all') return false;
  return time >= created.time + NEWBORN_SECONDS && !created.leader && created.type !== 'beach_fisherman';
}

function isGone(told: readonly Told[], { zombie, time }: Told): boolean {
  return told.some((other) => other.zombie === zombie && other.time < time && ENDS.includes(other.event));
}

/** Where no `harmed` is reported, the script tells what each hit left. Only the sum of body and helmet is read. */
export function impliedHarm(request: Request, told: readonly Told[]): Told[] {
  const hits = cuesFor(request, told, 'damage');
  if (hits.length === 0 || tells(told, 'harmed')) return [];
  // Whether a hit reaches a zombie in a pipe, under a circle or in ice is assumed.
  const mayShield =
    tells(told, 'pipe-entered') || request.script!.some(({ circle, conditions }) => circle ?? conditions);
  if (mayShield || request.script!.some(({ remove }) => remove)) return [];
  const creations = new Map(
    told.filter(({ event }) => event === 'created').map((created) => [created.zombie, created]),
  );
  if (!hits.every((hit) => surelyLands(hit, creations.get(hit.command.zombie)))) return [];
  const left = new Map<unknown, number>();
  const harm = hits.map(({ command: { zombie, damage }, time }): Told => {
    const { body, helmet } = creations.get(zombie) as Told & { body: number; helmet: number };
    left.set(zombie, Math.max(0, (left.get(zombie) ?? body + helmet) - damage!));
    return { event: 'harmed', time, zombie, body: left.get(zombie), helmet: 0 };
  });
  return harm.filter((hit) => !isGone(told, hit));
}

/** Where no circle is reported, the first activation has made one all the same. */
export function impliedCircle(request: Request, told: readonly Told[]): Told[] {
  const activations = cuesFor(request, told, 'circle');
  const [first] = activations;
  if (!first || tells(told, 'circle-created')) return [];
  // A later one may have made another, or not.
  const isAlone = activations.every(({ time, mayLapse }) => !mayLapse && time < first.time + LOOP_SECONDS);
  return isAlone ? [{ event: 'circle-created', time: first.time, costume: hasCostume(first) }] : [];
}

export function impliedOutcome({ events, outcome, time }: Output<'battle.run'>): Told[] {
  if (outcome !== 'victory' && outcome !== 'loss') return [];
  const event = outcome === 'victory' ? 'won' : 'lost';
  return tells(events as Told[], event) ? [] : [{ event, time }];
}
