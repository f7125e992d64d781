import { createScanner, parseTree, type ParseError } from 'jsonc-parser';
import { existsSync } from 'node:fs';
import { syntaxCause, syntaxHint } from './json-text.js';
import { readBytes, textOf } from './read.js';
import { InputError } from '../protocol/input-error.js';
import { LIMITS, sizeProblem } from '../protocol/limits.js';
import { JsonNode, lineAt, type Source } from './json-node.js';

/** How an RTON file starts, plain and encrypted. */
const RTON_MARKS = ['RTON', '\x10\x00'];

/** The entries of a file, one after another: a single one, JSON lines, several outputs appended, or a list of them. */
export function entriesIn(file: string, bytes?: Buffer): Generator<JsonNode> {
  return valuesIn(file, textIn(file, bytes), { opensLists: true });
}

function textIn(file: string, bytes = readBytes(file)): string {
  if (RTON_MARKS.some((mark) => bytes.toString('latin1', 0, mark.length) === mark)) {
    throw new InputError(`${file} is a binary RTON file: convert it to JSON first`);
  }
  return textOf(bytes, file);
}

function* valuesIn(file: string, text: string, { opensLists = false } = {}): Generator<JsonNode> {
  let count = 0;
  for (const source of split(file, text, opensLists)) {
    if (++count > LIMITS.fileEntries)
      throw new InputError(`${file} holds more than the limit of ${LIMITS.fileEntries} entries`);
    yield parse(source);
  }
  if (count === 0 && !(opensLists && text.includes('['))) throw new InputError(`${file} is empty`);
}

/** What an option names: a file, or a JSON object written in its place, there or in another file. */
export function valueOfOption(option: string, given: string | JsonNode): JsonNode {
  if (given instanceof JsonNode) return given;
  return /^\s*\{/.test(given) && !existsSync(given) ? valueIn(option, given) : valueIn(given);
}

export function valueIn(file: string, text = textIn(file)): JsonNode {
  const [value, second] = valuesIn(file, text);
  second?.refuse('a second JSON value starts here, and the file must hold one');
  return value!;
}

/** An outer list is taken entry by entry, as the tree of a long one would not fit in memory. */
function* split(file: string, text: string, opensLists: boolean): Generator<Source> {
  const scanner = createScanner(text);
  let depth = 0;
  let start = 0;
  let isInList = false;
  const whole: Source = { file, text, firstLine: 1 };
  const piece = (): Source => ({
    file,
    text: text.slice(start, scanner.getPosition()),
    firstLine: lineAt(whole, start),
  });
  for (scanner.scan(); scanner.getTokenOffset() < text.length; scanner.scan()) {
    const token = text[scanner.getTokenOffset()]!;
    if (depth === 0) {
      start = scanner.getTokenOffset();
      // Between values go spaces, commas and comments, but not a comment that is left open and hides the rest.
      if (/[\s,/]/.test(token) && !scanner.getTokenError()) continue;
      if (opensLists && token === (isInList ? ']' : '[')) {
        isInList = !isInList;
        continue;
      }
    }
    if (token === '{' || token === '[') depth++;
    if (token === '}' || token === ']') depth--;
    if (depth <= 0) yield piece();
  }
  // What is left open cannot parse, and the parser says where it went wrong.
  if (depth > 0) yield piece();
  if (isInList) throw new InputError(`${file}, line ${lineAt(whole, text.length)}: not JSON: the list is not closed`);
}

function parse(source: Source): JsonNode {
  const problem = sizeProblem(source.text, LIMITS.entryValues);
  if (problem) throw new InputError(`${source.file}, line ${source.firstLine}: the JSON value ${problem}`);
  const errors: ParseError[] = [];
  const tree = parseTree(source.text, errors, { allowTrailingComma: true });
  const [first] = errors;
  if (!first) return new JsonNode(source, tree!, 'the JSON value');
  const cause = syntaxCause(first);
  const found = source.text.slice(first.offset, first.offset + Math.min(first.length, 20));
  const hint = syntaxHint(first, source.text);
  const at = found ? `at ${JSON.stringify(found)}` : 'at the end';
  throw new InputError(`${source.file}, line ${lineAt(source, first.offset)}: not JSON: ${cause} ${at}${hint}`);
}
