import picocolors from 'picocolors';
import { jsonPieces } from '../reports/json-pieces.js';
import { oneLine } from '../reports/text.js';

export { oneLine } from '../reports/text.js';

export const colour = picocolors.createColors(Boolean(process.stdout.isTTY) && !process.env.NO_COLOR);

export function print(lines: readonly string[]): void {
  process.stdout.write(`${lines.join('\n')}\n`);
}

/** Remarks on the input go to stderr, so that the result can be piped. */
export function printNotes(notes: readonly string[]): void {
  for (const note of notes) console.error(`note: ${oneLine(note)}`);
}

export function printJson(value: unknown): void {
  for (const piece of jsonPieces(value, 2)) process.stdout.write(piece);
}
