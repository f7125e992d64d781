import { closest, distance } from 'fastest-levenshtein';
import { clipped } from '../language/text.js';

const LONGEST_QUOTE = 80;

/** Someone else's value, as one short line. */
export function quoted(value: unknown): string {
  const text = typeof value === 'number' || value === undefined ? String(value) : JSON.stringify(value);
  return clipped(text, LONGEST_QUOTE);
}

/** The known word that `given` is a slip for. Some of it must be right, or any short word would pass for another. */
export function nearestOf(given: string, known: readonly string[]): string | undefined {
  const typed = given.slice(0, LONGEST_QUOTE).toLowerCase();
  const lowered = known.map((name) => name.toLowerCase());
  const nearest = lowered.length > 0 ? closest(typed, lowered) : '';
  const mostSlips = Math.min(Math.max(2, nearest.length / 3), nearest.length - 1);
  return nearest && distance(typed, nearest) <= mostSlips ? known[lowered.indexOf(nearest)] : undefined;
}

/** What to add to a message about an unknown name: the near miss if there is one, else the choices if they are few. */
export function suggestion(given: string, known: readonly string[]): string {
  const nearest = nearestOf(given, known);
  if (nearest !== undefined) return `; did you mean "${nearest}"?`;
  return known.length > 0 && known.length <= 20 ? `; the choices are ${known.join(', ')}` : '';
}

export function unknownText(noun: string, given: string, known: readonly string[]): string {
  return `unknown ${noun} ${quoted(given)}${suggestion(given, known)}`;
}
