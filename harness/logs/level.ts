// Rebuilds a level from what its battle created, as far as it was played.
import { groups } from 'd3-array';
import { designerOf, type WorldName } from '../../engine/data/catalog.js';
import type { ShownLevel, ShownWave } from '../../files/game/shown-level.js';
import { strayStart } from '../chapters/clock/spans.js';
import { quotaOf, showsPlantFood } from '../chapters/food/carriers.js';
import { isReplacement } from '../chapters/jam/invariants.js';
import type { Life } from '../judge/play/lives.js';
import { waveAt } from '../judge/play/origins.js';
import type { Play } from '../judge/play/play.js';
import type { Entry } from '../judge/play/setting.js';

/** No settings give a level more. */
const MOST_WAVES = 100;

/** Whether the log holds all that the wave's actions do. One whose zombies trickle in may have more to come. */
function isOver(play: Play, wave: number, lives: readonly Life[]): boolean {
  const start = play.starts.find((started) => started.wave === wave);
  // With only markers to go by, the log may have begun in the middle of its first wave.
  if (!start) return play.lives[0]!.wave !== wave && play.lives.some((life) => (life.wave ?? 0) > wave);
  if (play.starts.at(-1) !== start || play.all('won').length > 0) return true;
  const isPrompt = lives.every(({ created }) => !play.isBefore(start.time, created.time));
  const isSummedUp =
    play.isInOrder && play.all('snapshot').some(({ index }) => index > (lives.at(-1)?.created.index ?? Infinity));
  return isPrompt && (isSummedUp || play.isBefore(start.time, play.end));
}

/** The wave's events of one kind, if the log would show them all, and each has these fields. */
function actionsOf<Kind extends 'music' | 'dinosaur' | 'portal-created'>(
  play: Play,
  wave: number,
  kind: Kind,
  ...fields: (keyof Entry<Kind>)[]
): Required<Entry<Kind>>[] | undefined {
  if (!play.logs(kind) || play.starts.length === 0) return undefined;
  const own = play.all(kind).filter((entry) => waveAt(play, entry, play.starts) === wave);
  return own.every((entry) => fields.every((field) => entry[field] !== undefined))
    ? (own as Required<Entry<Kind>>[])
    : undefined;
}

const hasJams = ({ world = '' }: Play): boolean => designerOf(world) === 'jam';

/** Without `music`, a wave that holds no replacement type has had no Jam. JAM-07, JAM-08 */
function jamOf(play: Play, wave: number, roster: readonly Life[]): ShownWave['jam'] {
  const musics = actionsOf(play, wave, 'music', 'music');
  if (musics) return musics[0]?.music ?? null;
  const isPlain = roster.length > 0 && roster.every(({ type }) => type !== undefined && !isReplacement(type));
  return hasJams(play) && isPlain && !play.logs('music') ? null : undefined;
}

/** Its carriers show the least that it had, and the most only if one that could have carried some did not. */
function plantFoodOf(play: Play, wave: number, isWhole: boolean): ShownWave['plantFoodBounds'] {
  if (!play.logs('carrier') && !play.logs('dropped')) return undefined;
  const batch = play.batches.find((each) => each.wave === wave && !each.isFlag);
  const quota = batch && isWhole ? quotaOf(play, batch) : undefined;
  return { min: quota ?? batch?.lives.filter(showsPlantFood).length ?? 0, max: quota ?? Infinity };
}

function waveOf(play: Play, wave: number, lives: readonly Life[]): ShownWave {
  const flag = lives.find(({ origin }) => origin === 'flag');
  const roster = lives.filter((life) => life !== flag);
  const typed = roster.filter(({ type }) => type !== undefined);
  const zombies = typed.map(({ type, created: { level, leader } }) => ({ type: type!, level, leader }));
  const flagZombie = play.plan && flag?.type;
  if (!isOver(play, wave, lives))
    return { zombies, isPartial: true, flagZombie, plantFoodBounds: plantFoodOf(play, wave, false) };

  const isWhole = play.logs('created') && typed.length === roster.length;
  const jam = jamOf(play, wave, roster);
  const isJamHidden = hasJams(play) && jam !== null && (jam === undefined || !play.isInOrder);
  const { waveCount, flagSpacing } = play.plan ?? {};
  return {
    zombies,
    isPartial: !isWhole || isJamHidden,
    ...(flagSpacing && { flag: wave % flagSpacing === 0, final: wave === waveCount }),
    flagZombie: flagZombie ?? (isWhole && play.plan && play.world ? null : undefined),
    plantFoodBounds: plantFoodOf(play, wave, isWhole),
    jam,
    dinos: actionsOf(play, wave, 'dinosaur', 'type', 'row')?.map(({ type, row }) => ({ type, row })),
    portals: actionsOf(play, wave, 'portal-created', 'family', 'row', 'column')?.map(({ family, row, column }) => ({
      family,
      row,
      column,
    })),
  };
}

/** Undefined if no wave was seen. Waves that start out of turn are a fault of the clock, and are left out. */
export function shownLevelOf(play: Play): ShownLevel | undefined {
  const { world, level, plan, starts } = play;
  const stray = strayStart(play);
  const lives = new Map(
    groups(play.lives, ({ wave, created }) => (created.index < (stray?.index ?? Infinity) ? wave : undefined)),
  );
  const inTurn = starts.slice(0, stray && starts.indexOf(stray)).map(({ wave }) => wave);
  const seen = new Set(starts.length > 0 ? inTurn : lives.keys());
  const unseen: ShownWave = { zombies: [], isPartial: true, plantFoodBounds: plantFoodOf(play, 0, false) };
  // Where the count is unknown, no wave that was seen is taken for the final one.
  const waves = Array.from({ length: Math.min(plan?.waveCount ?? Infinity, MOST_WAVES + 1) }, (_, index) =>
    seen.has(index + 1) ? waveOf(play, index + 1, lives.get(index + 1) ?? []) : unseen,
  );
  if (waves.every((wave) => wave === unseen)) return undefined;
  const showsSpacing = waves.slice(0, -1).some(({ flagZombie }) => flagZombie) && !waves.includes(unseen);
  const flagSpacing = showsSpacing ? plan!.flagSpacing : undefined;
  return { world: world as WorldName | undefined, level, flagSpacing, waves, isUnordered: !play.isInOrder };
}
