// Counts, figures and long texts, as every folder puts them for a person.

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

/** It never cuts a character in two. */
export function clipped(text: string, longest: number): string {
  return text.length > longest ? `${text.slice(0, longest).replace(/\p{Cs}$/u, '')}…` : text;
}

/** A float32 gets the fewest digits that tell it from its neighbours. */
export function numberText(value: number): string {
  if (Number.isInteger(value) || Math.fround(value) !== value) return String(value);
  const spellings = [6, 7, 8, 9].map((digits) => Number(value.toPrecision(digits)));
  return String(spellings.find((spelling) => Math.fround(spelling) === value));
}

/** "20.0%", or "20.0%–80.0%" where the rules allow a range. */
export function expectedShare({
  expected,
  allowed,
}: {
  expected: number;
  allowed?: { min: number; max: number };
}): string {
  return allowed ? `${percent(allowed.min)}–${percent(allowed.max)}` : percent(expected);
}
