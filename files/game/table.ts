import { quoted, suggestion } from '../../protocol/suggest.js';
import type { JsonNode } from '../json-node.js';

export interface GameObject {
  objclass: string;
  aliases: string[];
  data: JsonNode;
}

/** The objects of one or more of the game's files. */
export interface Table {
  objects: GameObject[];
  byAlias: Map<string, GameObject>;
}

export interface Reference {
  alias: string;
  table: string;
}

export const CURRENT_LEVEL = 'CurrentLevel';

export function isGameFile(root: JsonNode): boolean {
  return root.kind === 'object' && root.optional('objects') !== undefined;
}

/** An entry without a class is a comment. One without data has none of its fields, so the entry itself stands in. */
export function objectsOf(root: JsonNode): GameObject[] {
  return root
    .field('objects')
    .items()
    .flatMap((entry) => {
      const objclass = entry.optional('objclass')?.text();
      if (objclass === undefined) return [];
      const data = entry.optional('objdata') ?? entry;
      const aliases = (entry.optional('aliases')?.items() ?? []).map((alias) => alias.text());
      return [{ objclass, aliases, data: data.named(aliases[0] ?? objclass) }];
    });
}

/** Of an alias that is declared twice, the first declaration counts. DATA-04 */
export function tableOf(objects: GameObject[]): Table {
  const byAlias = new Map<string, GameObject>();
  for (const object of objects) {
    for (const alias of object.aliases) if (!byAlias.has(alias)) byAlias.set(alias, object);
  }
  return { objects, byAlias };
}

export function firstOfClass(objects: GameObject[], objclass: string): JsonNode | undefined {
  return objects.find((object) => object.objclass === objclass)?.data;
}

export function rtid(alias: string, table: string): string {
  return `RTID(${alias}@${table})`;
}

/** The game's own files write some tables with a "$" in front, and some editors write "." for the level itself. */
export function parseReference(text: string): Reference | undefined {
  const [, alias, table] = /^RTID\(([^@]+)@\$?([^@]+)\)$/.exec(text.trim()) ?? [];
  return alias && table ? { alias, table: table === '.' ? CURRENT_LEVEL : table } : undefined;
}

export function referenceIn(node: JsonNode): Reference {
  return (
    parseReference(node.text()) ??
    node.refuse(`${node.name} must be a reference such as "RTID(alias@Table)", not ${quoted(node.text())}`)
  );
}

export function follow(node: JsonNode, table: Table): GameObject {
  const { alias } = referenceIn(node);
  return (
    table.byAlias.get(alias) ??
    node.refuse(
      `dangling reference ${quoted(node.text())}: no object has that alias${suggestion(alias, [...table.byAlias.keys()])}`,
    )
  );
}
