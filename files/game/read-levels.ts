import { catalogWith, type WorldName } from '../../engine/data/catalog.js';
import { InputError } from '../../protocol/input-error.js';
import { unreadFields } from './account.js';
import { readGameLevel } from './game-level.js';
import type { KnownTypes } from './reading.js';
import { entriesIn } from '../json-file.js';
import type { JsonNode } from '../json-node.js';
import { readPlainLevel } from './plain-level.js';
import type { LevelInFile } from './shown-level.js';
import { isGameFile } from './table.js';

export interface ReadOptions extends Partial<KnownTypes> {
  /** These two stand in where a level lacks its own. */
  world?: WorldName;
  level?: number;
  /** See `readPlainLevel`. */
  byHand?: boolean;
  /** What the file holds, if that has been read already. */
  bytes?: Buffer;
}

/** The levels in a file: our `Level` JSON or the game's format, one alone, in a list or as JSON lines. */
export function readLevels(file: string, options: ReadOptions = {}): LevelInFile[] {
  const known = { catalog: options.catalog ?? catalogWith(), declaredType: options.declaredType };
  const found: LevelInFile[] = [];
  for (const node of entriesIn(file, options.bytes)) {
    const read = readOne(node.named('a level'), known, options);
    read.level.world ??= options.world;
    read.level.level ??= options.level;
    found.push({ file, line: node.line, ...read });
  }
  if (found.length === 0) throw new InputError(`${file} holds no level`);
  return found;
}

function readOne(
  node: JsonNode,
  known: KnownTypes,
  { world, byHand }: ReadOptions,
): Omit<LevelInFile, 'file' | 'line'> {
  if (isGameFile(node)) return { format: 'game', ...readGameLevel(node, known) };
  if (!node.optional('waves')) node.refuse('not a level: it has neither "waves" nor the game\'s "objects"');
  const level = readPlainLevel(node, { catalog: known.catalog, world, byHand });
  return { format: 'level', level, oddities: unreadFields(node), extraTypes: {} };
}
