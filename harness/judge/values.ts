import { numberText } from '../../language/text.js';

/** Equality of JSON values. It is several times as fast as Node's own, and every golden case goes through it. */
export function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!isObject(a) || !isObject(b) || Array.isArray(a) !== Array.isArray(b)) return false;
  if (Array.isArray(a)) return a.length === b.length && a.every((entry, index) => isSame(entry, b[index]));
  let unmatched = Object.keys(b).length;
  for (const name in a) {
    if (a[name] !== b[name] && !isSame(a[name], b[name])) return false;
    unmatched--;
  }
  return unmatched === 0;
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

export function hasSameEntries(a: readonly unknown[], b: readonly unknown[]): boolean {
  const sorted = (list: readonly unknown[]): string[] => list.map((entry) => JSON.stringify(entry)).sort();
  return isSame(sorted(a), sorted(b));
}

export type Path = (string | number)[];

export function valueAt(whole: unknown, path: Readonly<Path>): unknown {
  return path.reduce((value, step) => (isObject(value) ? value[step] : undefined), whole);
}

/** A value for a person. */
export function valueText(value: unknown): string {
  if (value === undefined) return 'nothing';
  if (value === null) return 'none';
  if (typeof value === 'number') return numberText(value);
  if (!isObject(value)) return String(value);
  const inner = (entry: unknown): string => (isObject(entry) ? `(${valueText(entry)})` : valueText(entry));
  const entries = Array.isArray(value)
    ? value.map(inner)
    : Object.entries(value).map(([name, entry]) => `${name} ${inner(entry)}`);
  return entries.join(', ') || 'empty';
}

/** "2, 3 or 4" */
export function anyOf(values: readonly (number | string)[]): string {
  const choices = [...new Set(values)];
  return choices.length > 1 ? `${choices.slice(0, -1).join(', ')} or ${choices.at(-1)}` : `${choices[0] ?? 'none'}`;
}

export function listed(values: readonly (number | string)[]): string {
  return values.length > 0 ? values.join(', ') : 'none';
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
