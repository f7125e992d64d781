import { clipped } from '../language/text.js';

/** Spells out what a terminal would obey, XML would refuse, or a reader could not see. Line feeds and tabs stay. */
export function visible(text: string): string {
  return text.replace(/(?![\n\t])[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069\ufffe\uffff]/gu, spelledOut);
}

/** Someone else's text, with nothing left that a terminal would obey or a log would take for a new line. */
export function oneLine(text: string): string {
  return visible(text.replace(/\s*[\r\n]\s*/g, ' ')).replaceAll('\t', spelledOut);
}

function spelledOut(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/** A traceback has its cause at the start in some languages, and at the end in others. */
export function withoutMiddle(text: string, longest: number): string {
  return text.length > longest ? `${clipped(text, longest / 2)}${text.slice(-longest / 2)}` : text;
}
