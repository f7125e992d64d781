import type { Catalog } from '../../engine/data/catalog.js';
import { DINOSAURS } from '../../engine/generation/dinosaur.js';
import { JAM_TYPES } from '../../engine/generation/jam.js';
import type { NameKind } from '../../language/names.js';
import { exactlyNamed, nameHint, typesNamed, typesOfWorld } from '../../protocol/named.js';
import { quoted, suggestion, unknownText } from '../../protocol/suggest.js';
import { refuseRepeats } from '../by-schema.js';
import { valueOfOption } from '../json-file.js';
import type { JsonNode } from '../json-node.js';

/** Turns the names in a log into the oracle's IDs. What a type's name means can depend on the world. */
export interface Names {
  resolve: (kind: NameKind, name: string, world?: string) => string | undefined;
  /** What to add to a message about an unknown one. */
  hint: (kind: NameKind, name: string, world?: string) => string;
}

type Ids = Record<NameKind, readonly string[]>;

/** A file may keep one kind's names apart under such a key, where a game uses one name for two things. */
const SECTIONS = new Map<string, NameKind>([
  ['worlds', 'world'],
  ['types', 'type'],
  ['families', 'family'],
  ['music', 'music'],
  ['dinosaurs', 'dinosaur'],
]);
const NAME_KINDS = [...SECTIONS.values()];
const ENTRY = 'each entry is "your name": "ours"';
const MOST_REMEMBERED = 10_000;

/** What each of the game's names stands for, by kind and name. */
function readMap(node: JsonNode, kinds: readonly NameKind[], ids: Ids): [string, string][] {
  refuseRepeats(node, kinds.length > 1 ? '; put a name for two things under "worlds", "types" and so on' : '');
  return node.keys().flatMap((theirs): [string, string][] => {
    const value = node.optional(theirs) ?? node.refuse(`${ENTRY}, and ${quoted(theirs)} has null`);
    if (kinds.length > 1 && value.kind === 'object') {
      const kind = SECTIONS.get(theirs) ?? value.refuse(unknownText('section', theirs, [...SECTIONS.keys()]));
      return readMap(value, [kind], ids);
    }
    const ours = value.text();
    const isId = (kind: NameKind): boolean => ids[kind].includes(ours);
    const isName = (kind: NameKind): boolean =>
      kind === 'type' ? typesNamed(ours, ids.type).length > 0 : exactlyNamed(kind, ours, ids[kind]) !== undefined;
    const fitting = kinds.filter(kinds.some(isId) ? isId : isName);
    const hint = (): string =>
      suggestion(
        ours,
        kinds.flatMap((kind) => ids[kind]),
      );
    if (fitting.length === 0) value.refuse(`${ENTRY}, and ${quoted(ours)} is none of ours${hint()}`);
    return fitting.map((kind) => [`${kind} ${theirs}`, ours]);
  });
}

/** The oracle's IDs, their English and Chinese names, and the names that `--names` gives for them. */
export function namesFrom(catalog: Catalog, option?: string): Names {
  const ids: Ids = {
    world: [...catalog.worlds.keys()],
    type: [...catalog.zombies.keys()],
    family: [...catalog.portalFamilies.keys()],
    music: Object.keys(JAM_TYPES),
    dinosaur: DINOSAURS,
  };
  const mapped = new Map(option === undefined ? [] : readMap(valueOfOption('--names', option), NAME_KINDS, ids));
  const children = [...catalog.portalFamilies.values()].flat();

  function lookUp(kind: NameKind, name: string, world?: string): string | undefined {
    const ours = mapped.get(`${kind} ${name}`);
    if (ids[kind].includes(ours ?? name)) return ours ?? name;
    if (kind !== 'type') return exactlyNamed(kind, ours ?? name, ids[kind]);
    // A game's "Conehead Zombie" in Dark Ages is hardly the type of Modern Day that has this name.
    const own = typesOfWorld(catalog, world);
    if (ours === undefined)
      return (
        exactlyNamed(kind, name, own) ??
        (world === 'modern' ? exactlyNamed(kind, name, [...new Set(children)]) : undefined)
      );
    const found = typesNamed(ours, own);
    return found.length === 1 ? found[0] : exactlyNamed(kind, ours, ids.type);
  }

  const types = new Map<string | undefined, Map<string, string | undefined>>();
  return {
    resolve(kind, name, world) {
      if (kind !== 'type') return lookUp(kind, name);
      const known = types.get(world) ?? types.set(world, new Map()).get(world)!;
      if (known.size >= MOST_REMEMBERED) return known.get(name);
      return known.get(name) ?? (known.has(name) ? undefined : known.set(name, lookUp(kind, name, world)).get(name));
    },
    hint: (kind, name, world) =>
      (kind === 'type' && nameHint(kind, name, typesOfWorld(catalog, world), [])) ||
      nameHint(kind, name, ids[kind], kind === 'type' ? typesOfWorld(catalog, world) : ids[kind]),
  };
}
