import { ENDLESS_PLANKS } from '../../engine/battle/rows.js';
import { FAMILY_NAMES } from '../../engine/data/catalog.js';
import type { Overrides } from '../../engine/data/game.js';
import { DINOSAURS } from '../../engine/generation/dinosaur.js';
import { quoted, suggestion } from '../../protocol/suggest.js';
import { differences } from './differences.js';
import type { LevelInFile, Oddity, ShownLevel } from './shown-level.js';

/** That of level 1. STEAM-05 */
export const UNSTATED_DAMAGE = 30;

const IN_BATTLE: Partial<Record<Oddity['kind'], string>> = {
  'unknown-action': 'it is not played',
  'dynamic-zombies': 'they are not played',
  'other-portal': "Endless's family of that name stands in, if there is one",
  'bent-pipe': 'it is played in its first row',
};

/** What a battle plays otherwise than the file says, or has to fill in. */
export function battleNotes(found: LevelInFile, given: Overrides): string[] {
  return [
    ...found.oddities.map(oddityNote),
    ...strangers(found.level),
    ...ofOwnRules(found, given),
    ...gaps(found.level),
  ];
}

function oddityNote({ kind, wave, line, text }: Oddity): string {
  const place = wave ? `wave ${wave}: ` : line ? `line ${line}: ` : '';
  return place + text + (IN_BATTLE[kind] ? `; ${IN_BATTLE[kind]}` : '');
}

function strangers({ waves }: ShownLevel): Set<string> {
  const notes = new Set<string>();
  const noteUnknown = (what: string, name: string, known: readonly string[], outcome = ''): void => {
    if (!known.includes(name)) notes.add(`Endless has no ${what} ${quoted(name)}${outcome}${suggestion(name, known)}`);
  };
  for (const { dinos = [], portals = [] } of waves) {
    for (const { type } of dinos) noteUnknown('dinosaur', type, DINOSAURS);
    for (const { family } of portals)
      noteUnknown('portal family', family, FAMILY_NAMES, ', so its portals are not played');
  }
  return notes;
}

function ofOwnRules({ own, level: { world } }: LevelInFile, { settings = {} }: Overrides): string[] {
  if (!own) return [];
  const notes = Object.entries(differences(own.settings, settings))
    .filter(([name]) => name in settings)
    .map(([name, value]) => `the level's own ${name} of ${value} is played, and not the one that was given`);
  if (world === 'pirate' && !own.planks)
    notes.push(`the level names no planks, so they lie in rows ${ENDLESS_PLANKS.join(' and ')}, as in Endless`);
  if (world === 'pirate' && own.planks?.length === 0) notes.push('the level has no plank for a walker to enter on');
  if (world !== 'pirate' && own.planks) notes.push('the planks are not played, as they count only in Pirate');
  return notes;
}

function gaps({ world, level, waves, smokeHoles, pipes = [] }: ShownLevel): string[] {
  return [
    level === undefined && 'the file names no Endless level, so it is played as level 1; --level changes that',
    waves.some(({ zombies }) => zombies.some((zombie) => zombie.level === undefined)) &&
      'zombies without a level have level 1',
    world === 'steam' && !smokeHoles && 'the file does not show smoke holes, so there are none',
    [...(smokeHoles ?? []), ...pipes].some(({ damage }) => damage === undefined) &&
      `smoke holes and pipes without a damage do ${UNSTATED_DAMAGE}`,
  ].filter((note) => note !== false);
}
