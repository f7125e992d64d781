import { closest, distance } from 'fastest-levenshtein';

const LONGEST_QUOTE = 80;

/** Someone else's value, as one short line. */
export function quoted(value: unknown): string {
  const text = typeof value === 'number' || value === undefined ? String(value) : JSON.stringify(value);
  return clipped(text, LONGEST_QUOTE);
}

/** It never cuts a character in two. */
export function clipped(text: string, longest: number): string {
  return text.length > longest ? `${text.slice(0, longest).replace(/\p{Cs}$/u, '')}…` : text;
}

/** What to add to a message about an unknown name: the near miss if there is one, else the choices if they are few. */
export function suggestion(given: string, known: readonly string[]): string {
  const typed = given.slice(0, LONGEST_QUOTE).toLowerCase();
  const lowered = known.map((name) => name.toLowerCase());
  const nearest = lowered.length > 0 ? closest(typed, lowered) : '';
  if (nearest && distance(typed, nearest) <= Math.max(2, nearest.length / 3)) {
    return `; did you mean "${known[lowered.indexOf(nearest)]}"?`;
  }
  return known.length > 0 && known.length <= 20 ? `; the choices are ${known.join(', ')}` : '';
}
