// How what a person typed is fitted to the spellings of an ID.
import { spellingsOf, type NameKind } from '../language/names.js';

/** Letter case, full-width letters, spaces and punctuation make no difference. A Chinese character is a word. */
function wordsIn(text: string): string[] {
  return (
    text
      .normalize('NFKC')
      .toLowerCase()
      .match(/\p{Script=Han}|(?:(?!\p{Script=Han})[\p{L}\p{N}])+/gu) ?? []
  );
}

/** The words of each spelling, kept because a file can ask about thousands of names. */
const SPELT = new Map<string, string[][]>();

function speltWords(kind: NameKind, id: string): string[][] {
  const key = `${kind} ${id}`;
  if (!SPELT.has(key)) SPELT.set(key, spellingsOf(kind, id).map(wordsIn));
  return SPELT.get(key)!;
}

type Fit = (spelling: string[], typed: string) => boolean;

export const whole: Fit = (words, typed) => words.join('') === typed;

export const fromWordStart: Fit = (words, typed) =>
  words.some((_, from) => words.slice(from).join('').startsWith(typed));

export const anywhere: Fit = (words, typed) => words.join('').includes(typed);

/** A way to fit, and the IDs to try it on. */
export type Attempt = [Fit, readonly string[]];

/** The IDs that fit in the first attempt that any fits. An ID spelt exactly always wins. */
export function fitting(kind: NameKind, text: string, attempts: Attempt[]): string[] {
  if (attempts.some(([, ids]) => ids.includes(text))) return [text];
  const typed = wordsIn(text).join('');
  for (const [fits, ids] of typed === '' ? [] : attempts) {
    const found = ids.filter((id) => speltWords(kind, id).some((words) => fits(words, typed)));
    if (found.length > 0) return found;
  }
  return [];
}
