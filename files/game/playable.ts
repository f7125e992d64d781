import { ENDLESS_PLANKS } from '../../engine/battle/rows.js';
import { FAMILY_NAMES, worldOf, type FamilyName } from '../../engine/data/catalog.js';
import { gameWith, type Overrides } from '../../engine/data/game.js';
import { BUNDLED } from '../../engine/data/settings.js';
import type { Level, Wave } from '../../engine/generation/level.js';
import { flagSpacingOf } from '../../engine/generation/plan.js';
import { refuseAt } from '../place.js';
import { battleNotes, UNSTATED_DAMAGE } from './battle-notes.js';
import { differences } from './differences.js';
import type { LevelInFile, OwnRules, ShownWave, ShownZombie } from './shown-level.js';
import { CONVEYOR_COUNTDOWN, COUNTDOWN } from './stages.js';

export interface Playable {
  level: Omit<Level, 'waves'> & { waves: PlayableWave[] };
  /** The overrides that were given, under the level's own settings and zombie types. */
  overrides: Overrides;
  /** What the level sets otherwise than Endless does. */
  options: { conveyor?: boolean; countdown?: number; planks?: number[] };
  /** What is played otherwise than the file says, or had to be filled in. */
  notes: string[];
}

type PlayableWave = Omit<Wave, 'zombies'> & { zombies: (Wave['zombies'][number] & Pick<ShownZombie, 'row'>)[] };

/** Fills in what a battle needs and the file does not show. Budgets and selected types play no part in one. */
export function playableLevel(found: LevelInFile, given: Overrides = {}): Playable {
  const { level: shown, own } = found;
  const stage = found.oddities.find(({ kind }) => kind === 'stage')?.text ?? 'the level names no world';
  const world = shown.world ?? refuseAt(found, `${stage}; choose one with --world`);
  if (shown.waves.length === 0) refuseAt(found, 'the level has no waves');
  const overrides = withOwnData(found, given);
  const flagType = own?.suppressesFlagZombie ? null : worldOf(gameWith(overrides).catalog, world).flag;
  const { level = 1, types = [], flagSpacing = flagSpacingOf(shown.waves.length) } = shown;
  const waves = shown.waves.map((wave, index) => {
    const flag = wave.flag ?? (index + 1) % flagSpacing === 0;
    const final = wave.final ?? index === shown.waves.length - 1;
    const { flagZombie = flag || final ? flagType : null } = wave;
    return { flag, final, flagZombie, ...contentsOf(wave) };
  });
  const smokeHoles = (shown.smokeHoles ?? []).map(withDamage);
  const pipes = (shown.pipes ?? []).map(withDamage);
  const loot = shown.loot && { loot: shown.loot as Level['loot'] };
  return {
    level: { world, level, types, flagSpacing, waves, smokeHoles, pipes, ...loot },
    overrides,
    options: own ? { ...openingOf(own), ...(world === 'pirate' && planksOf(own)) } : {},
    notes: battleNotes(found, given),
  };
}

function withDamage<Item extends { damage?: number }>(item: Item): Item & { damage: number } {
  return { ...item, damage: item.damage ?? UNSTATED_DAMAGE };
}

function contentsOf(wave: ShownWave): Omit<PlayableWave, 'flag' | 'final' | 'flagZombie'> {
  const { budget = 0, plantFood = 0, jam = null, dinos = [], portals = [] } = wave;
  return {
    budget,
    plantFood,
    zombies: wave.zombies.map(({ type, level = 1, leader = false, row }) => ({
      type,
      level,
      leader,
      ...(row !== undefined && { row }),
    })),
    jam,
    dinos,
    portals: portals.filter(({ family }) => FAMILY_NAMES.includes(family as FamilyName)) as Wave['portals'],
  };
}

function withOwnData(found: LevelInFile, given: Overrides): Overrides {
  const { own, extraTypes } = found;
  const settings = differences({ ...given.settings, ...own?.settings }, BUNDLED);
  const { MinNextWaveHealthPercentage: least, MaxNextWaveHealthPercentage: most } = { ...BUNDLED, ...settings };
  if (least > most)
    refuseAt(found, `MinNextWaveHealthPercentage (${least}) is above MaxNextWaveHealthPercentage (${most})`);
  const zombies = { ...given.gameData?.zombies, ...extraTypes };
  const gameData = Object.keys(extraTypes).length > 0 ? { ...given.gameData, zombies } : given.gameData;
  return { ...(Object.keys(settings).length > 0 && { settings }), ...(gameData && { gameData }) };
}

/** The engine's conveyor mode is its countdown and no more, so another length is sent as a countdown. CLOCK-01 */
function openingOf({ conveyor, countdown = COUNTDOWN, conveyorCountdown }: OwnRules): Playable['options'] {
  if (!conveyor) return countdown === COUNTDOWN ? {} : { countdown };
  return (conveyorCountdown ?? CONVEYOR_COUNTDOWN) === CONVEYOR_COUNTDOWN
    ? { conveyor }
    : { countdown: conveyorCountdown };
}

function planksOf({ planks = ENDLESS_PLANKS }: OwnRules): Playable['options'] {
  return String(planks) === String(ENDLESS_PLANKS) ? {} : { planks };
}
