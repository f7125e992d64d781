import type { Catalog } from '../../engine/data/catalog.js';
import { withDefaults, type ZombieType } from '../../engine/data/zombie-type.js';
import { nameHint } from '../../protocol/named.js';
import { quoted } from '../../protocol/suggest.js';
import { overrideSchemas, readFields } from '../by-schema.js';
import type { JsonNode } from '../json-node.js';

/**
 * A type from its `ZombieType` object and its property sheet. A field that they omit takes the game's default.
 * `known` supplies a missing class, and without a sheet the sheet's values. DATA-02, DATA-03, DATA-04, DATA-08
 */
export function readZombieType(declaration: JsonNode, sheet: JsonNode | undefined, known?: ZombieType): ZombieType {
  const find = (key: string): JsonNode | undefined => {
    if (key === 'ZombieClass' || key === 'HastyOnStart') return declaration.optional(key);
    if (key === 'HitWidth') return sheet?.optional('HitRect')?.optional('mWidth');
    if (key === 'ExtentY') return sheet?.optional('GridExtents')?.optional('mY');
    return sheet?.optional(key);
  };
  const fields = readFields(overrideSchemas().zombie, find);
  const declared = withDefaults({ ...(known && { ZombieClass: known.ZombieClass }), ...fields });
  return sheet
    ? declared
    : { ...(known ?? declared), ZombieClass: declared.ZombieClass, HastyOnStart: declared.HastyOnStart };
}

export function refuseUnknownType(node: JsonNode, id: string, catalog: Catalog): never {
  const hint = nameHint('type', id, [...catalog.zombies.keys()]);
  return node.refuse(
    `unknown zombie type ${quoted(id)}${hint || '; --game-data can supply the files that declare it'}`,
  );
}
