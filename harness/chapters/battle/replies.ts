// Reads a subject's reply as a play, so that one set of invariants judges every operation that runs in time.
import { DEFAULT_UNTIL } from '../../../engine/battle/battle.js';
import type { EventKind } from '../../../engine/battle/events.js';
import { installWaves, spacingOf } from '../../../engine/battle/waves.js';
import { gameWith, type Overrides } from '../../../engine/data/game.js';
import { isBookkeeping, kindsReportedBy, type Reporter } from '../../../protocol/events.js';
import type { Input, Output } from '../../../protocol/operations.js';
import { cuesOf } from '../../judge/play/cues.js';
import { playOf, type Play } from '../../judge/play/play.js';
import type { Command, Entry, Request, Setting } from '../../judge/play/setting.js';
import { frameOf } from '../../judge/tolerance.js';

/** An event that a reply holds, or that its request or its other fields imply. */
export type Told = { event: EventKind; time: number } & Record<string, unknown>;

/** The kinds that only a command of the script can bring about. */
const COMMANDED: Partial<Record<EventKind, (keyof Command)[]>> = {
  harmed: ['damage'],
  changed: ['state', 'conditions'],
  'circle-created': ['circle'],
  'pipe-blocked': ['block'],
  'pipe-unblocked': ['unblock'],
};

export interface Telling extends Partial<Omit<Setting, 'logs' | 'request'>> {
  end: number;
  /** A small operation leaves out the kinds that it does not report. */
  op?: Reporter;
  /** Kinds of which the request and the reply's other fields tell all. */
  implied?: readonly EventKind[];
}

export function playOfReply(
  request: Omit<Request, 'streams'> & Overrides,
  told: readonly Told[],
  telling: Telling,
): Play {
  const { op, implied = [], ...known } = telling;
  const { autoNext = false, rush = false, conveyor, countdown, gameData, script = [] } = request;
  const present = new Set([...implied, ...told.map(({ event }) => event)]);
  const reported: readonly EventKind[] | undefined = op && kindsReportedBy(op);
  const cannotHappen = (kind: EventKind): boolean =>
    COMMANDED[kind]?.every((field) => script.every((command) => command[field] === undefined)) ?? false;
  const logs = (kind: EventKind): boolean =>
    present.has(kind) || cannotHappen(kind) || (!isBookkeeping(kind) && (reported?.includes(kind) ?? true));
  const game = gameWith(request);
  const setting = { game, gameData, frame: frameOf(request.tickRate), autoNext, rush, conveyor, countdown, request };
  return playOf(
    { ...setting, logs, ...known },
    told.map((event, index) => ({ ...event, index }) as Entry),
  );
}

/** Each implied event goes before the first told one that is not earlier. */
export function merged(told: readonly Told[], implied: readonly Told[]): Told[] {
  return implied.length === 0 ? [...told] : [...implied, ...told].sort((a, b) => a.time - b.time);
}

export function startsIn(told: readonly Told[]): Told[] {
  return told.filter(({ event }) => event === 'wave-started');
}

/** Where no `harmed` is reported, the script tells what each hit left. Only the sum of body and helmet is read. */
function impliedHarm(request: Request, told: readonly Told[]): Told[] {
  const hits = cuesOf({ request, frame: frameOf(request.tickRate) }, startsIn(told)).filter(
    ({ command }) => command.damage !== undefined,
  );
  const isPlain = hits.every(({ command, isLate }) => !isLate && command.zombie !== 'all');
  if (
    hits.length === 0 ||
    !isPlain ||
    request.script!.some(({ remove }) => remove) ||
    told.some(({ event }) => event === 'harmed')
  )
    return [];
  const lives = new Map(
    told.filter(({ event }) => event === 'created').map((created) => [created.zombie, { ...created }]),
  );
  const harm = hits.map(({ command: { zombie, damage }, time }): Told | undefined => {
    const life = lives.get(zombie) as (Told & { body: number; helmet: number }) | undefined;
    // Whether a hit lands in the very update of a creation is assumed, and some zombies can leave unseen.
    if (!life || time < life.time + 1 || life.leader || life.type === 'beach_fisherman') return undefined;
    life.body = Math.max(0, life.body - damage! + life.helmet);
    life.helmet = 0;
    return { event: 'harmed', time, zombie, body: life.body, helmet: 0 };
  });
  const isGone = ({ zombie, time }: Told): boolean =>
    told.some(
      (other) => other.zombie === zombie && other.time < time && ['died', 'removed', 'erased'].includes(other.event),
    );
  return harm.every((hit) => hit !== undefined) ? harm.filter((hit) => !isGone(hit)) : [];
}

/** Where no circle is reported, the first activation has made one all the same. */
function impliedCircle(request: Request, told: readonly Told[]): Told[] {
  if (told.some(({ event }) => event === 'circle-created')) return [];
  const cues = cuesOf({ request, frame: frameOf(request.tickRate) }, startsIn(told)).filter(
    ({ command }) => command.circle,
  );
  const [first] = cues;
  // A later one may have made another, or not.
  const isAlone = cues.every(({ time, mayLapse }) => !mayLapse && time < first!.time + 15);
  return first && isAlone
    ? [{ event: 'circle-created', time: first.time, costume: first.command.circle === 'costume' }]
    : [];
}

function impliedOutcome({ events, outcome, time }: Output<'battle.run'>): Told[] {
  const event = outcome === 'victory' ? 'won' : outcome === 'loss' ? 'lost' : undefined;
  return event && !events.some((told) => told.event === event) ? [{ event, time }] : [];
}

export function playOfBattle(input: Input<'battle.run'>, output: Output<'battle.run'>): Play {
  const { level } = input;
  const waves = installWaves(level);
  const actions = waves.flatMap(({ roster, flag }, marker) => [
    { action: roster, wave: marker + 1, marker, isFlag: false },
    { action: flag, wave: marker + 1, marker, isFlag: true },
  ]);
  const request = { ...input, waves, actions };
  const told = [...(output.events as Told[]), ...impliedOutcome(output)];
  return playOfReply(request, merged(told, [...impliedHarm(request, told), ...impliedCircle(request, told)]), {
    end: Math.min(output.time, input.until ?? DEFAULT_UNTIL),
    world: level.world,
    level: level.level ?? 1,
    plan: { waveCount: waves.length, flagSpacing: spacingOf(level) },
    holes: level.smokeHoles ?? [],
    pipes: level.pipes ?? [],
    survivors: output.zombies,
    implied: output.blockers.clock ? ['finished'] : [],
  });
}
