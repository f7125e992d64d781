import { clipped } from '../../language/text.js';
import type { LoggedEvent, Wording } from './depicted.js';

const PLACE = /\{(\w+)\}/g;
const LONGEST_VALUE = 300;

/** Fills one of the table's phrases. A number has enough digits to tell updates apart, without float32's tail. */
export function say(phrase: string, values: object): string {
  const valueOf = (name: string): unknown => (values as Record<string, unknown>)[name];
  const isKnown = (name: string): boolean => ![undefined, null, false, ''].includes(valueOf(name) as string);
  const textOf = (value: unknown): string =>
    typeof value === 'number' ? String(Number(value.toFixed(3))) : value === true ? '' : String(value);
  return phrase
    .replace(/\[(.*?)\]/g, (_, part: string) =>
      [...part.matchAll(PLACE)].every(([, name]) => isKnown(name!)) ? part : '',
    )
    .replace(PLACE, (_, name: string) => (isKnown(name) ? clipped(textOf(valueOf(name)), LONGEST_VALUE) : '?'))
    .trim();
}

export function clockTime(time: number): string {
  return time.toFixed(2);
}

/** The name may be one that somebody else chose. */
function lookUp(table: Record<string, string>, name: string): string | undefined {
  return Object.hasOwn(table, name) ? table[name] : undefined;
}

/** A type's name and, for a phrase that gives both, its ID. */
export function typeIn(type: string, { nameOf }: Wording): { type: string; id?: string } {
  return nameOf(type) === type ? { type } : { type: nameOf(type), id: type };
}

export function sayEvent(event: LoggedEvent, { words, nameOf }: Wording): string {
  const fieldText = (name: string, value: unknown): unknown => {
    if (Array.isArray(value)) return value.map((each) => (name === 'queue' ? nameOf(each) : each)).join(words.comma);
    if (typeof value !== 'string') return value;
    if (name === 'type') return nameOf(value, event.event === 'dinosaur' ? 'dinosaur' : 'type');
    if (name === 'family' || name === 'music') return nameOf(value, name);
    return ['cause', 'item', 'end'].includes(name) ? (lookUp(words.terms, value) ?? value) : value;
  };
  const fields = Object.entries(event).map(([name, value]) => [name, fieldText(name, value)]);
  return say(lookUp(words.events, event.event) ?? '{event}', Object.fromEntries(fields));
}
