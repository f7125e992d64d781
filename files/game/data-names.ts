// Which type a word in a `gameData` object means. It may be a name of a bundled type, or the ID of one that the mod adds.
import { catalogWith } from '../../engine/data/catalog.js';
import { labelOf } from '../../language/names.js';
import { knownTypeNamed, looksLikeId } from '../../protocol/named.js';
import { quoted } from '../../protocol/suggest.js';
import type { JsonNode } from '../json-node.js';
import { refuseUnknownType } from './zombie-types.js';

const catalog = catalogWith();

export class TypeNames {
  readonly notes: string[] = [];
  /** What each key under `zombies` means. */
  readonly #keys = new Map<string, string>();

  /** `uses` are the places where a world or a family names a type, and `world` is the one that the command is about. */
  constructor(
    keys: readonly JsonNode[],
    uses: readonly JsonNode[],
    private readonly isDeclared: (id: string) => boolean,
    world?: string,
  ) {
    const used = new Set(uses.map((use) => use.text().trim()));
    for (const key of keys) this.#keys.set(key.name, this.#meaningOf(key, used.has(key.name), world));
  }

  /** A mod that defines a type and puts it in a pool must get its own type, whatever other name the ID is a part of. */
  #meaningOf(key: JsonNode, isUsed: boolean, world?: string): string {
    const { name } = key;
    if (catalog.zombies.has(name) || this.isDeclared(name) || (isUsed && looksLikeId(name))) return name;
    const refuse = (problem: string): never => key.refuse(problem);
    const id = knownTypeNamed(name, { world: isUsed ? undefined : world }, refuse) ?? name;
    const isPlainlyAName = !looksLikeId(name) && knownTypeNamed(name, {}, refuse) === id;
    if (id !== name && !isPlainlyAName) this.notes.push(`${quoted(name)} is read as ${labelOf('type', id, 'en')}`);
    return id;
  }

  ofKey({ name }: JsonNode): string {
    return this.#keys.get(name)!;
  }

  /** An entry of a world or a family. */
  ofUse(use: JsonNode, world: string): string {
    const text = use.text().trim();
    if (catalog.zombies.has(text) || this.isDeclared(text)) return text;
    const id = this.#keys.get(text) ?? knownTypeNamed(text, { world }, (problem) => use.refuse(problem));
    return id ?? refuseUnknownType(use, text, catalog);
  }
}
