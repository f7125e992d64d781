import { FAMILY_NAMES, worldOf, type FamilyName } from '../../engine/data/catalog.js';
import { gameWith, type Overrides } from '../../engine/data/game.js';
import { DINOSAURS } from '../../engine/generation/dinosaur.js';
import type { Level, Wave } from '../../engine/generation/level.js';
import { flagSpacingOf } from '../../engine/generation/plan.js';
import { InputError } from '../../protocol/input-error.js';
import { quoted, suggestion } from '../../protocol/suggest.js';
import type { LevelInFile, Oddity, ShownZombie } from './shown-level.js';

export interface Playable {
  level: Omit<Level, 'waves'> & { waves: (Omit<Wave, 'zombies'> & { zombies: PlayableZombie[] })[] };
  /** The overrides that were given, with the level's own zombie types. */
  overrides: Overrides;
  /** What is played otherwise than the file says, or had to be filled in. */
  notes: string[];
}

type PlayableZombie = Wave['zombies'][number] & Pick<ShownZombie, 'row'>;

const IN_BATTLE: Partial<Record<Oddity['kind'], string>> = {
  'unknown-action': 'it is not played',
  'dynamic-zombies': 'they are not played',
  'other-portal': "Endless's family is played",
  'bent-pipe': 'it is played in its first row',
};

/** Fills in what a battle needs and the file does not show. Budgets and selected types play no part in one. */
export function playableLevel(found: LevelInFile, given: Overrides = {}): Playable {
  const { level: shown, oddities, extraTypes } = found;
  const refuse = (cause: string): never => {
    throw new InputError(`${found.file}, line ${found.line}: ${cause}`);
  };
  const world = shown.world ?? refuse('the level is in none of the Endless worlds; choose one with --world');
  if (shown.waves.length === 0) refuse('the level has no waves');
  const zombies = { ...given.gameData?.zombies, ...extraTypes };
  const overrides = Object.keys(extraTypes).length > 0 ? { ...given, gameData: { ...given.gameData, zombies } } : given;
  const flagType = worldOf(gameWith(overrides).catalog, world).flag;
  const flagSpacing = shown.flagSpacing ?? flagSpacingOf(shown.waves.length);
  const familyOf = (name: string, wave: number): FamilyName =>
    FAMILY_NAMES.find((family) => family === name) ??
    refuse(`unknown portal family ${quoted(name)} in wave ${wave}${suggestion(name, FAMILY_NAMES)}`);

  const waves = shown.waves.map((wave, index) => {
    const flag = wave.flag ?? (index + 1) % flagSpacing === 0;
    const final = wave.final ?? index === shown.waves.length - 1;
    return {
      budget: wave.budget ?? 0,
      flag,
      final,
      plantFood: wave.plantFood ?? 0,
      zombies: wave.zombies.map(({ type, level = 1, leader = false, row }) => ({
        type,
        level,
        leader,
        ...(row !== undefined && { row }),
      })),
      flagZombie: wave.flagZombie !== undefined ? wave.flagZombie : flag || final ? flagType : null,
      jam: wave.jam ?? null,
      dinos: wave.dinos ?? [],
      portals: (wave.portals ?? []).map((portal) => ({ ...portal, family: familyOf(portal.family, index + 1) })),
    };
  });

  const notes = oddities.map(
    ({ kind, wave, text }) => `${wave ? `wave ${wave}: ` : ''}${text}${IN_BATTLE[kind] ? `; ${IN_BATTLE[kind]}` : ''}`,
  );
  const dinos = new Set(waves.flatMap((wave) => wave.dinos.map(({ type }) => type)));
  for (const type of dinos)
    if (!DINOSAURS.includes(type)) notes.push(`Endless has no dinosaur ${quoted(type)}${suggestion(type, DINOSAURS)}`);
  if (found.unread?.length) notes.push(`these fields are not read: ${found.unread.map(quoted).join(', ')}`);
  if (shown.level === undefined)
    notes.push('the file names no Endless level, so it is played as level 1; --level changes that');
  if (shown.waves.some((wave) => wave.zombies.some((zombie) => zombie.level === undefined))) {
    notes.push('zombies without a level have level 1');
  }
  if (world === 'steam' && !shown.smokeHoles) notes.push('the file cannot show smoke holes, so there are none');

  const { level = 1, types = [], smokeHoles = [], pipes = [] } = shown;
  const loot = shown.loot && { loot: shown.loot as Level['loot'] };
  return { level: { world, level, types, flagSpacing, waves, smokeHoles, pipes, ...loot }, overrides, notes };
}
