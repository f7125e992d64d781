// What the rules allow at all. A sample cannot show that, so the engine's own steps are run on their luckiest draws.
import { designerOf, worldOf, type WorldName } from '../../engine/data/catalog.js';
import type { Game } from '../../engine/data/game.js';
import { DINO_SCHEDULE } from '../../engine/generation/dinosaur.js';
import { rosterTypeOf } from '../../engine/generation/generate.js';
import { interpolate } from '../../engine/generation/interpolation.js';
import { JAM_SCHEDULE, JAM_TYPES, musicCandidates, type Music } from '../../engine/generation/jam.js';
import { MODERN_SCHEDULE } from '../../engine/generation/modern.js';
import { planWaves, waveCountOf } from '../../engine/generation/plan.js';
import { drawLeaderType, fillWave, reserveUnseen } from '../../engine/generation/purchases.js';
import { attemptExtras, FIRST_LEVEL_WITH_EXTRAS, WEALTH_ZOMBIE } from '../../engine/generation/roster.js';
import { selectTypes, type RosterType } from '../../engine/generation/selection.js';
import { openStream, type Draw, type Stream } from '../../engine/random/stream.js';
import { because, type Cause, type Reason } from './reasons.js';

/** One level of one world, in a game that may be modded. */
export interface Place {
  game: Game;
  world: WorldName;
  level: number;
}

export interface Access {
  /** The ways that no rule closes. With none, the thing is impossible. */
  ways: Reason[];
  /** What closes the others. */
  obstacles: Reason[];
}

const open = (...causes: Cause[]): Access => ({ ways: causes.map(because), obstacles: [] });
const closed = (...causes: Cause[]): Access => ({ ways: [], obstacles: causes.map(because) });
const isOpen = ({ ways }: Access): boolean => ways.length > 0;

function anyOf(accesses: readonly Access[]): Access {
  const all = (part: keyof Access): Reason[] =>
    [...new Set(accesses.flatMap((access) => access[part].map(({ cause }) => cause)))].map(because);
  return { ways: all('ways'), obstacles: all('obstacles') };
}

const playing = (tape: number[], log?: Draw[]): Stream => openStream('designer', { tape, repeat: true }, log);

/** A draw of 0 makes an attempt succeed if any does. The rival's is turned off, as it could cancel this one. */
function attemptAccess({ game, level }: Place, who: 'leader' | 'wealth'): Access {
  if (level < FIRST_LEVEL_WITH_EXTRAS) return closed('too-early-for-extras');
  const rivalOff = who === 'leader' ? { WealthGodProbability: 0 } : { LeaderProbability: 0 };
  const extras = attemptExtras({ ...game.settings, ...rivalOff }, level, 1, playing([0]));
  return extras[`${who}Wave`] === null ? closed('no-attempt-succeeds') : open(who);
}

function leadingAccess(place: Place, type: RosterType): Access {
  const canLead = drawLeaderType(place.game.settings, [type], playing([0])) !== null;
  return canLead ? attemptAccess(place, 'leader') : closed('cannot-lead');
}

/** The final wave has the largest budget. A type is offered no more than its cost, which buys one at most. */
function buyingAccess({ game, level }: Place, type: RosterType): Access {
  const { budget } = planWaves(game.settings, level).waves.at(-1)!;
  const isBought = fillWave(Math.min(budget, type.cost), [type], playing([0])).zombies.length > 0;
  const isReserved = reserveUnseen(budget, [type], []).zombies.length > 0;
  if (isBought) return isReserved ? open('purchase', 'reservation') : open('purchase');
  if (type.weight > 0) return closed('too-dear');
  return anyOf([closed('weightless'), isReserved ? open('reservation') : closed('too-dear')]);
}

/** The types that a level selects if its first pick is `first`. Only a last pick can be replaced. */
function selectionFrom({ game: { settings, catalog }, world, level }: Place, first: string): string[] {
  const { basic, pool } = worldOf(catalog, world);
  const entries = pool.map((id) => rosterTypeOf(catalog, id));
  const ordered = entries.toSorted((a, b) => Number(b.id === first) - Number(a.id === first));
  return selectTypes(settings, level, rosterTypeOf(catalog, basic), ordered, playing([0])).map(({ id }) => id);
}

/** Whether the type can replace a pick: it does so when the picks are the cheapest, and it heads the rest. */
function canReplaceAPick({ game: { settings, catalog }, world, level }: Place, id: string): boolean {
  const { basic, pool } = worldOf(catalog, world);
  const byCost = pool.map((each) => rosterTypeOf(catalog, each)).sort((a, b) => a.cost - b.cost);
  const picks = byCost.splice(0, settings.ZombieTypeCount);
  const entries = [...picks, ...byCost.filter((type) => type.id === id)];
  const log: Draw[] = [];
  selectTypes(settings, level, rosterTypeOf(catalog, basic), entries, playing([0], log));
  return log.some(({ purpose }) => purpose === 'high-cost type');
}

function rosterAccess(place: Place, id: string): Access {
  const { settings, catalog } = place.game;
  if (!selectionFrom(place, id).includes(id))
    return closed(settings.ZombieTypeCount === 0 ? 'no-picks' : 'always-displaced');
  const type = rosterTypeOf(catalog, id);
  const access = anyOf([buyingAccess(place, type), leadingAccess(place, type)]);
  return isOpen(access) && canReplaceAPick(place, id) ? anyOf([access, open('high-cost')]) : access;
}

const EVENTS = {
  music: { schedule: JAM_SCHEDULE, obstacle: 'no-wave-for-music' },
  dinosaur: { schedule: DINO_SCHEDULE, obstacle: 'no-wave-for-dinosaurs' },
  portal: { schedule: MODERN_SCHEDULE, obstacle: 'no-wave-for-portals' },
} as const;

/** Draws of 0 give the earliest first event. */
export function eventAccess({ game, level }: Place, kind: keyof typeof EVENTS, way: Cause = `${kind}-event`): Access {
  const { schedule, obstacle } = EVENTS[kind];
  const earliest = interpolate(schedule.firstIndex, level, playing([0]));
  return earliest < waveCountOf(game.settings, level) ? open(way) : closed(obstacle);
}

export function musicAccess(place: Place, music: Music, way?: Cause): Access {
  return musicCandidates(place.level).includes(music)
    ? eventAccess(place, 'music', way)
    : closed('too-early-for-music');
}

/** Each type that the world knows, with a way in which it might come. A type can have several. */
function candidates(place: Place): [type: string, access: () => Access][] {
  const { catalog } = place.game;
  const { basic, pool, flag } = worldOf(catalog, place.world);
  const designer = designerOf(place.world);
  const each = (types: readonly string[], access: (type: string) => Access): [string, () => Access][] =>
    types.map((type) => [type, () => access(type)]);
  const jams = designer === 'jam' ? (Object.keys(JAM_TYPES) as Music[]) : [];
  const children = designer === 'modern' ? [...catalog.portalFamilies.values()].flat() : [];
  return [
    ...each([basic, ...pool], (type) => rosterAccess(place, type)),
    ...jams.flatMap((music) => each(JAM_TYPES[music], () => musicAccess(place, music, 'jam'))),
    ...each([flag], () => open('flag')),
    ...each(children, () => eventAccess(place, 'portal', 'portal')),
    ...each([WEALTH_ZOMBIE], () => attemptAccess(place, 'wealth')),
  ];
}

/** The world's types in the order of its data. The wealth zombie is among them only where it is turned on. */
export function typesAt(place: Place): string[] {
  const { WealthGodProbability } = place.game.settings;
  const types = candidates(place).map(([type]) => type);
  return [...new Set(WealthGodProbability > 0 ? types : types.slice(0, -1))];
}

export function typeAccess(place: Place, id: string): Access {
  const accesses = candidates(place).flatMap(([type, access]) => (type === id ? [access()] : []));
  return accesses.length > 0 ? anyOf(accesses) : closed('not-in-world');
}

/** A leader of this type, or of any. */
export function leaderAccess(place: Place, id?: string): Access {
  const attempt = attemptAccess(place, 'leader');
  if (!isOpen(attempt)) return attempt;
  const leads = (type: string): boolean => typeAccess(place, type).ways.some(({ cause }) => cause === 'leader');
  return (id === undefined ? typesAt(place) : [id]).some(leads) ? attempt : closed('cannot-lead');
}
