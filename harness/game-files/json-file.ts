import { createScanner, parseTree, printParseErrorCode, type ParseError } from 'jsonc-parser';
import { readBytes, textOf } from '../../protocol/files.js';
import { InputError } from '../../protocol/input-error.js';
import { sizeProblem } from '../../protocol/limits.js';
import { JsonNode, lineAt, type Source } from './json-node.js';

/** How an RTON file starts, plain and encrypted. */
const RTON_MARKS = ['RTON', '\x10\x00'];

/** The JSON values of a file, one after another: a single one, JSON lines, or several outputs appended. */
export function* valuesIn(file: string): Generator<JsonNode> {
  const bytes = readBytes(file);
  if (RTON_MARKS.some((mark) => bytes.toString('latin1', 0, mark.length) === mark)) {
    throw new InputError(`${file} is a binary RTON file: convert it to JSON first`);
  }
  let count = 0;
  for (const source of split(file, textOf(bytes, file))) {
    count++;
    yield parse(source);
  }
  if (count === 0) throw new InputError(`${file} is empty`);
}

export function valueIn(file: string): JsonNode {
  const [value, second] = valuesIn(file);
  second?.refuse('a second JSON value starts here, and the file must hold one');
  return value!;
}

function* split(file: string, text: string): Generator<Source> {
  const scanner = createScanner(text);
  let depth = 0;
  let start = 0;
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
    }
    if (token === '{' || token === '[') depth++;
    if (token === '}' || token === ']') depth--;
    if (depth <= 0) yield piece();
  }
  // What is left open cannot parse, and the parser says where it went wrong.
  if (depth > 0) yield piece();
}

function parse(source: Source): JsonNode {
  const problem = sizeProblem(source.text);
  if (problem) throw new InputError(`${source.file}, line ${source.firstLine}: the JSON value ${problem}`);
  const errors: ParseError[] = [];
  const tree = parseTree(source.text, errors, { allowTrailingComma: true });
  const [first] = errors;
  if (!first) return new JsonNode(source, tree!, 'the JSON value');
  const cause = printParseErrorCode(first.error)
    .replace(/\B[A-Z]/g, ' $&')
    .toLowerCase();
  const found = source.text.slice(first.offset, first.offset + Math.min(first.length, 20));
  const at = found ? `at ${JSON.stringify(found)}` : 'at the end';
  throw new InputError(`${source.file}, line ${lineAt(source, first.offset)}: not JSON: ${cause} ${at}`);
}
