import type { EventKind } from '../../engine/battle/events.js';
import { worldOf } from '../../engine/data/catalog.js';
import type { Overrides } from '../../engine/data/game.js';
import { flagSpacingOf, waveCountOf } from '../../engine/generation/plan.js';
import { setUpSteam } from '../../engine/generation/steam.js';
import { openStream } from '../../engine/random/stream.js';
import { refuseAt, type Place } from '../../files/place.js';
import { DEFAULT_FRAME, type LoggedLevel } from '../../files/play-log/read.js';
import { EVENT_KINDS, EVENTS } from '../../protocol/events.js';
import { LIMITS } from '../../protocol/limits.js';
import { playOf, type Play } from '../judge/play/play.js';
import type { Entry, Setting } from '../judge/play/setting.js';
import { isFisherman, isKing } from '../judge/play/zombies.js';

/** The game's data, and how that differs from the bundled data. */
export type Data = Pick<Setting, 'game'> & Pick<Overrides, 'gameData'>;

/** A game that says 0 still rounds its times. */
const SHORTEST_FRAME = 0.001;
const MEAN_MUCH_ALONE: readonly EventKind[] = ['created', 'lost', 'portal-emitted'];
const OF_A_ZOMBIE = new Set(
  EVENT_KINDS.filter((kind) => 'zombie' in EVENTS[kind].fields && !MEAN_MUCH_ALONE.includes(kind)),
);

/** An event that does not say whose it is may be anybody's, and so may one whose ID fits nobody. */
function unattributed({ entries, strays, isJoinedLate }: Play): EventKind[] {
  const kinds = new Set(isJoinedLate ? [] : strays.map(({ event }) => event));
  for (const entry of entries) {
    if ('zombie' in entry) continue;
    if (entry.event === 'created') return [...OF_A_ZOMBIE];
    kinds.add(entry.event);
  }
  return [...kinds].filter((kind) => OF_A_ZOMBIE.has(kind));
}

/** Without its number, a level that was played to its end still shows how many waves it had. */
function waveCountIn({ level, game, starts, all }: Play): number | undefined {
  if (level !== undefined) return waveCountOf(game.settings, level);
  return all('finished').length + all('won').length > 0 ? starts.at(-1)?.wave : undefined;
}

/** Flag zombies that keep to another spacing make that one fault, and not one in every wave. PLAN-06 */
function spacingIn({ batches, starts }: Play, waveCount: number): number {
  const right = flagSpacingOf(waveCount);
  const flagged = batches.filter(({ isFlag, wave }) => isFlag && wave < waveCount).map(({ wave }) => wave);
  const [own = right] = flagged;
  const isRegular = flagged.length === Math.floor((waveCount - 1) / own) && flagged.every((wave) => wave % own === 0);
  return own > 1 && own % right !== 0 && isRegular && starts.length === waveCount ? own : right;
}

/** Each of Steam's ranges holds one value, so any draws give this layout. */
function layoutOf({ world, level }: LoggedLevel): Pick<Setting, 'holes' | 'pipes'> {
  if (world !== 'steam' || level === undefined) return {};
  const { smokeHoles, pipes } = setUpSteam(level, openStream('global', { tape: [0], repeat: true }));
  return { holes: smokeHoles, pipes };
}

/**
 * Within one frame the order of lines decides nothing, so what brings a wave on may be written after its start. Says
 * whether every request can be given to a wave, which fails where two waves start at about the same time.
 */
function numberRequests({ all, starts, end, logs, isAbout }: Play, waveCount: number | undefined): boolean {
  let isClear = true;
  for (const entry of [...all('requested'), ...all('announced')]) {
    const place = starts.findLastIndex(({ index }) => index < entry.index);
    const [last, next] = [starts[place], starts[place + 1] ?? all('finished')[0]];
    if (entry.wave !== undefined || !last || !isAbout(entry.time, last.time, -1)) continue;
    // After the last start, what it brought on may be the clock's finish, or past the log's end.
    const mayFinishUnseen = !next && !logs('finished') && last.wave >= (waveCount ?? 0);
    const isBetween = entry.event === 'requested' && (mayFinishUnseen || isAbout(entry.time, next?.time ?? end));
    Object.assign(entry, isBetween ? { automatic: undefined } : { wave: last.wave - 1 });
    isClear &&= !isBetween;
  }
  return isClear;
}

function looksModern({ world, events }: LoggedLevel, { game }: Data): boolean {
  const { basic, pool } = worldOf(game.catalog, 'modern');
  return (
    world === undefined &&
    events.some((entry) => entry.event === 'created' && [basic, ...pool].includes(entry.type ?? ''))
  );
}

function ensureSize(place: Place, { lives, starts, all }: Play): void {
  const counts = {
    zombies: lives.length,
    'Kings and Fishermen': lives.filter((life) => isKing(life) || isFisherman(life)).length,
    portals: all('portal-created').length,
    waves: starts.length,
  };
  for (const [noun, count] of Object.entries(counts)) {
    const most = LIMITS.logged[noun as keyof typeof counts];
    if (count > most) refuseAt(place, `this level has more than the limit of ${most} ${noun}`);
  }
}

/** A logged level, as the judge of battles reads it. */
export function playOfLog(logged: LoggedLevel, data: Data): Play {
  const { events, frame = DEFAULT_FRAME, world, level, autoNext, rush, conveyor, countdown, hasZero } = logged;
  const kinds = new Set(logged.logs);
  const logs = (kind: EventKind): boolean => kinds.has(kind);
  const options = {
    autoNext,
    rush,
    conveyor,
    countdown,
    isZeroUnknown: !hasZero,
    looksModern: looksModern(logged, data),
  };
  const end = events.at(-1)?.time ?? 0;
  const play = playOf(
    { ...data, frame: Math.max(frame, SHORTEST_FRAME), end, logs, world, level, ...options, ...layoutOf(logged) },
    events,
  );
  ensureSize(logged, play);
  // What cannot be placed counts as not logged.
  for (const kind of unattributed(play)) kinds.delete(kind);
  if (!numberRequests(play, waveCountIn(play))) kinds.delete('requested');
  const waveCount = waveCountIn(play) ?? 0;
  return waveCount < 1 ? play : { ...play, plan: { waveCount, flagSpacing: spacingIn(play, waveCount) } };
}

/** An event as its line had it. */
export function withoutIndex(entry: Entry): Omit<Entry, 'index'> {
  const event: Omit<Entry, 'index'> & { index?: number } = { ...entry };
  delete event.index;
  return event;
}
