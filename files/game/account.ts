import { quoted } from '../../protocol/suggest.js';
import type { JsonNode } from '../json-node.js';
import { HARMLESS } from './harmless.js';
import type { LevelReading } from './reading.js';
import type { Oddity } from './shown-level.js';

/** Each field that the reader left, named once, at its first line. */
export function unreadFields(root: JsonNode): Oddity[] {
  const first = new Map<string, Oddity>();
  for (const { field, isRepeated } of root.unread()) {
    const name = quoted(field.name);
    const text = isRepeated ? `${name} is given twice, and the last counts` : `this field is not read: ${name}`;
    if (!first.has(text)) first.set(text, { kind: 'unread', line: field.line, text });
  }
  return [...first.values()];
}

/** The same as notes, for a file that holds no level. */
export function leftOver(root: JsonNode): string[] {
  return unreadFields(root).map(({ line, text }) => `${root.file}, line ${line}: ${text}`);
}

/** Once a level in the game's format has been read, notes every object and field that played no part in it. */
export function accountForRest(root: JsonNode, reading: LevelReading): void {
  const { table, reached } = reading;
  for (const object of table.objects.filter((each) => !reached.has(each))) {
    const { aliases, data } = object;
    const isSecond = aliases.some((alias) => table.byAlias.get(alias) !== object);
    const why = isSecond ? 'an earlier object has its alias' : 'nothing that is played refers to it';
    reading.note({ kind: 'unread', line: data.line, text: `the object ${quoted(data.name)} is not read, as ${why}` });
    if (data.kind === 'object') data.passOver();
  }
  root.passOver(HARMLESS.file);
  for (const entry of root.field('objects').items()) entry.passOver(HARMLESS.entry);
  for (const oddity of unreadFields(root)) reading.note(oddity);
}
