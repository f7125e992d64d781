import { parse, printParseErrorCode, type ParseError } from 'jsonc-parser';
import { InputError } from '../protocol/input-error.js';
import { sizeProblem, TOO_DEEP } from '../protocol/limits.js';

/** JSON that may have comments and trailing commas. `name` and `firstLine` place an error. */
export function parseJson(text: string, name: string, firstLine = 1): unknown {
  const problem = sizeProblem(text);
  if (problem) throw new InputError(`${name} ${problem}`);
  try {
    return JSON.parse(text);
  } catch {
    // The slower parser is needed only for comments, or to say where the mistake is.
    const errors: ParseError[] = [];
    const value = parseLeniently(text, name, errors);
    if (!errors[0]) return value;
    const lines = text.slice(0, errors[0].offset).split(/\r\n?|\n/);
    const place = `line ${firstLine + lines.length - 1}, column ${lines.at(-1)!.length + 1}`;
    throw new InputError(
      `${name} is not valid JSON: ${text.trim() ? `${syntaxCause(errors[0])} at ${place}${syntaxHint(errors[0], text)}` : 'it is empty'}`,
    );
  }
}

export function syntaxCause({ error }: ParseError): string {
  return printParseErrorCode(error)
    .replace(/\B[A-Z]/g, ' $&')
    .toLowerCase();
}

const JSON5_TOKEN = /^('|[\p{L}_$][\p{L}\d_$]*\s*:|[+.]\d|\d+\.(?!\d)|x[\da-f]+\b)/iu;
const FULL_WIDTH = /^[\w.]*[，：“”｛｝［］【】]/;

/** What the writer probably did, as the end of a message. */
export function syntaxHint({ offset }: ParseError, text: string): string {
  const rest = text.slice(offset, offset + 200);
  if (text.includes('\ufffd')) return '; the file is not UTF-8, so save it as that';
  if (FULL_WIDTH.test(rest)) return '; JSON takes ASCII punctuation, and this is full-width';
  if (rest.startsWith('```')) return '; this is the fence of a Markdown code block, so remove it at both ends';
  if (/^-?(nan|inf|infinity)\b/i.test(rest)) return '; JSON has only finite numbers';
  if (/^(True|False|None)\b/.test(rest)) return '; JSON writes true, false and null';
  if (!JSON5_TOKEN.test(rest)) return '';
  return '; this looks like JSON5, so put names and strings in double quotes and write numbers as plain decimals';
}

/** It recurses, and brackets that are stray or in comments can hide the depth from `sizeProblem`. */
function parseLeniently(text: string, name: string, errors: ParseError[]): unknown {
  try {
    return parse(text, errors, { allowTrailingComma: true });
  } catch {
    throw new InputError(`${name} ${TOO_DEEP}`);
  }
}
