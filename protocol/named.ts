// From what a person typed to the ID of a world, a portal family or a zombie type.
import {
  catalogWith,
  designerOf,
  FAMILY_NAMES,
  WORLD_NAMES,
  type Catalog,
  type FamilyName,
  type WorldName,
} from '../engine/data/catalog.js';
import { JAM_TYPES } from '../engine/generation/jam.js';
import { WEALTH_ZOMBIE } from '../engine/generation/roster.js';
import { labelOf, spellingsOf, type NameKind } from '../language/names.js';
import { InputError } from './input-error.js';
import { anywhere, fitting, fromWordStart, whole, type Attempt } from './name-fitting.js';
import { nearestOf, quoted } from './suggest.js';

/** Reports a name that fits nothing, or too much. A file's reader passes one that adds the line. */
export type Refuse = (problem: string) => never;

export interface TypeScope {
  catalog?: Catalog;
  /** Its types are tried before all others. */
  world?: string;
}

const NOUNS = { world: 'world', family: 'portal family', type: 'zombie type' };
type Kind = keyof typeof NOUNS & NameKind;

const MOST_LISTED = 20;

export const refuseInput: Refuse = (problem) => {
  throw new InputError(problem);
};

/** The one ID that has this very name. A log is read with no guess at a part, as a wrong one would accuse its game. */
export function exactlyNamed(kind: NameKind, text: string, ids: readonly string[]): string | undefined {
  const found = fitting(kind, text, [[whole, ids]]);
  return found.length === 1 ? found[0] : undefined;
}

/** The types that have this name, or else a name with these words in it. */
export function typesNamed(text: string, ids: readonly string[]): string[] {
  return fitting('type', text, [
    [whole, ids],
    [fromWordStart, ids],
  ]);
}

/** The names are in the language that was typed. */
function listed(kind: NameKind, ids: readonly string[], text: string): string {
  const lang = /\p{Script=Han}/u.test(text) ? 'zh' : 'en';
  const more = ids.length > MOST_LISTED ? ` and ${ids.length - MOST_LISTED} more` : '';
  const labels = ids.slice(0, MOST_LISTED).map((id) => labelOf(kind, id, lang));
  return labels.join(', ') + more;
}

/** What to add to a message about a name that was not taken: what it is part of, or a near miss, or the few choices. */
export function nameHint(kind: NameKind, text: string, ids: readonly string[], choices = ids): string {
  const parts = fitting(kind, text, [
    [whole, ids],
    [fromWordStart, ids],
  ]);
  const spellings = ids.flatMap((id) => spellingsOf(kind, id));
  const nearest = parts.length > 0 ? undefined : nearestOf(text, spellings);
  const meant = nearest === undefined ? parts : ids.filter((id) => spellingsOf(kind, id).includes(nearest));
  if (meant.length === 1) return `; did you mean "${meant[0]}"?`;
  if (meant.length > 1) return `; it could be ${listed(kind, meant, text)}`;
  return choices.length > 0 && choices.length <= MOST_LISTED ? `; the choices are ${listed(kind, choices, text)}` : '';
}

/** The one ID among those that fit, or undefined if none does. */
function soleOf(kind: Kind, text: string, found: readonly string[], refuse: Refuse): string | undefined {
  // Chinese that was saved as GBK, as Windows often does, is read with these in it.
  if (text.includes('\ufffd') && found[0] !== text) refuse(`${quoted(text)} is not UTF-8; save the file as UTF-8`);
  if (found.length > 1) refuse(`${quoted(text)} fits more than one ${NOUNS[kind]}: ${listed(kind, found, text)}`);
  return found[0];
}

function oneNamed<Id extends string>(kind: Kind, text: string, ids: readonly Id[], refuse: Refuse): Id {
  const attempts = [whole, fromWordStart, anywhere].map((fit): Attempt => [fit, ids]);
  const id = soleOf(kind, text, fitting(kind, text, attempts), refuse) as Id | undefined;
  return id ?? refuse(`unknown ${NOUNS[kind]} ${quoted(text)}${nameHint(kind, text, ids)}`);
}

/** The world with this ID, English name or Chinese name, or with a part of one that fits no other world. */
export function worldNamed(text: string, refuse = refuseInput): WorldName {
  return oneNamed('world', text, WORLD_NAMES, refuse);
}

export function isWorldName(text: string): boolean {
  return fitting('world', text, [[whole, WORLD_NAMES]]).length > 0;
}

/** Such a word may be the ID of a type that we were not told of, where "Zombie King" can only be a name. */
export function looksLikeId(text: string): boolean {
  return /^[a-z\d_]+$/.test(text);
}

export function familyNamed(text: string, refuse = refuseInput): FamilyName {
  return oneNamed('family', text, FAMILY_NAMES, refuse);
}

/** The types that a world's own waves can hold, without those that come through portals. */
export function typesOfWorld(catalog: Catalog, name = ''): string[] {
  const world = catalog.worlds.get(name);
  if (!world) return [];
  const jammed = designerOf(name) === 'jam' ? Object.values(JAM_TYPES).flat() : [];
  return [...new Set([world.basic, ...world.pool, world.flag, ...jammed, WEALTH_ZOMBIE])];
}

/** The type that a name or a part of one means. The world's types come first, so "imp" is that world's Imp. */
export function typeNamed(
  text: string,
  { catalog = catalogWith(), world }: TypeScope = {},
  refuse = refuseInput,
): string {
  const own = typesOfWorld(catalog, world);
  const all = [...catalog.zombies.keys()];
  const found = fitting('type', text, [
    [whole, own],
    [fromWordStart, own],
    [whole, all],
    [anywhere, own],
    [fromWordStart, all],
    [anywhere, all],
  ]);
  return (
    soleOf('type', text, found, refuse) ??
    refuse(`unknown zombie type ${quoted(text)}${nameHint('type', text, all, own)}`)
  );
}

/**
 * The same for a place where an unknown word may be the ID of a mod's own type. There a part is taken only from
 * the world's types, and the answer is undefined if nothing fits.
 */
export function knownTypeNamed(
  text: string,
  { catalog = catalogWith(), world }: TypeScope = {},
  refuse = refuseInput,
): string | undefined {
  const own = typesOfWorld(catalog, world);
  const found = fitting('type', text, [
    [whole, own],
    [fromWordStart, own],
    [whole, [...catalog.zombies.keys()]],
    [anywhere, own],
  ]);
  return soleOf('type', text, found, refuse);
}
