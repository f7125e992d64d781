import { PUNCTUATION, type Lang } from './language.js';
import published from './names.json' with { type: 'json' };

/** In each language, the usual name first. */
type Names = Record<Lang, readonly string[]>;

const table = (entries: Record<string, Names>): ReadonlyMap<string, Names> => new Map(Object.entries(entries));

const NAMES = {
  world: table(published.worlds),
  type: table(published.zombies),
  /** A portal family is called after its world. */
  family: table({ ...published.worlds, west: published.worlds.cowboy }),
  music: table({
    jam_pop: { en: ['Pop'], zh: ['流行'] },
    jam_punk: { en: ['Punk'], zh: ['朋克'] },
    jam_rap: { en: ['Rap'], zh: ['说唱'] },
    jam_8bit: { en: ['8-bit'], zh: ['8-bit'] },
    jam_metal: { en: ['Metal'], zh: ['金属'] },
  }),
  /** The sources name no dinosaur, so these are the animals' common names, model-translated. */
  dinosaur: table({
    raptor: { en: ['Raptor'], zh: ['迅猛龙'] },
    stego: { en: ['Stegosaurus'], zh: ['剑龙'] },
    ptero: { en: ['Pterodactyl'], zh: ['翼龙'] },
    tyranno: { en: ['Tyrannosaurus'], zh: ['霸王龙'] },
    ankylo: { en: ['Ankylosaurus'], zh: ['甲龙'] },
  }),
};

export type NameKind = keyof typeof NAMES;

/** "Zombie King". Undefined for an ID without a name, such as that of a mod's own type. */
export function nameOf(kind: NameKind, id: string, lang: Lang): string | undefined {
  return NAMES[kind].get(id)?.[lang][0];
}

/** "Zombie King (dark_king)", or the ID alone. */
export function labelOf(kind: NameKind, id: string, lang: Lang): string {
  const name = nameOf(kind, id, lang);
  return name === undefined ? id : PUNCTUATION[lang].aside(name, id);
}

/** All that a person may call it: the ID, and every name in either language. */
export function spellingsOf(kind: NameKind, id: string): string[] {
  return [id, ...Object.values(NAMES[kind].get(id) ?? {}).flat()];
}
