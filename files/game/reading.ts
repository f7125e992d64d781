import type { Catalog } from '../../engine/data/catalog.js';
import type { ZombieType } from '../../engine/data/zombie-type.js';
import { quoted } from '../../protocol/suggest.js';
import type { JsonNode } from '../json-node.js';
import type { Oddity } from './shown-level.js';
import { CURRENT_LEVEL, follow, referenceIn, type GameObject, type Table } from './table.js';

export interface KnownTypes {
  catalog: Catalog;
  /** Looks for a type that the catalog lacks in the user's data files. */
  declaredType?: (id: string) => ZombieType | undefined;
}

/** The level file being read, and what has been found in it so far. */
export class LevelReading {
  readonly extraTypes = new Map<string, ZombieType>();
  /** The objects that the reader has come to, starting from the `LevelDefinition`. */
  readonly reached = new Set<GameObject>();
  private readonly noted = new Map<string, Oddity>();

  constructor(
    readonly table: Table,
    readonly known: KnownTypes,
  ) {}

  get oddities(): Oddity[] {
    return [...this.noted.values()];
  }

  follow(reference: JsonNode): GameObject {
    const object = follow(reference, this.table);
    this.reached.add(object);
    if (referenceIn(reference).table !== CURRENT_LEVEL) {
      const text = `${quoted(reference.text())} names another file, and this level's object of that alias stands in`;
      this.note({ kind: 'unread', line: reference.line, text });
    }
    return object;
  }

  note(oddity: Oddity): void {
    const key = `${oddity.wave} ${oddity.text}`;
    if (!this.noted.has(key)) this.noted.set(key, oddity);
  }
}
