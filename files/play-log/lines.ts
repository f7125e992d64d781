// Finds the events among all else that a game prints.
import { EVENT_KINDS } from '../../protocol/events.js';
import { LIMITS } from '../../protocol/limits.js';
import { parsedRecord } from '../../protocol/records.js';
import { entriesIn } from '../json-file.js';
import { bytesOf, encodingOf, piecesOf, type Source } from './source.js';

export type Written = { event: string } & Record<string, unknown>;

/** What one line holds. With neither `written` nor `isCut`, it is only text. */
export interface Line {
  line: number;
  written?: Written;
  /** An event began on it, and did not end. */
  isCut?: boolean;
}

export interface Log {
  name: string;
  /** The kinds of event that occur anywhere in it. */
  kinds: ReadonlySet<string>;
  lines: () => Iterable<Line>;
}

export const KINDS = ['level', ...EVENT_KINDS];
/** What a logger puts before a line may have braces of its own. */
const MOST_BRACES_TRIED = 8;
const OPENING = /"event"\s*:\s*"([\w-]+)("?)/;

function beginsEvent(text: string): boolean {
  const [, name, quote] = OPENING.exec(text) ?? [];
  return name !== undefined && KINDS.some((kind) => (quote ? kind === name : kind.startsWith(name)));
}

function lineOf(text: string, line: number): Line {
  if (text.length > LIMITS.logLineBytes || !text.includes('"event"')) return { line };
  const end = text.lastIndexOf('}') + 1;
  let start = text.indexOf('{');
  for (let tries = 0; start >= 0 && start < end && tries < MOST_BRACES_TRIED; tries++) {
    const value = parsedRecord(text.slice(start, end));
    if (value && typeof value.event !== 'string') return { line };
    if (value) return { line, written: value as Written, isCut: start > 0 && beginsEvent(text.slice(0, start)) };
    start = text.indexOf('{', start + 1);
  }
  return { line, isCut: beginsEvent(text) };
}

function* linesOf(source: Source): Generator<Line> {
  let line = 0;
  for (const piece of piecesOf(source)) {
    for (const text of piece.split('\n')) {
      line++;
      if (text.trim()) yield lineOf(text, line);
    }
  }
}

/** The output of `battle --json`, in which a level starts with each trace, or events that span several lines each. */
function* linesOfJson(source: Source): Generator<Line> {
  for (const node of entriesIn(source.name, Buffer.from(bytesOf(source).toString(encodingOf(source))))) {
    const { line } = node;
    const trace = node.optional('events')?.items();
    const heading = trace && ['world', 'level', 'frame'].map((field) => [field, node.optional(field)?.plain() ?? null]);
    if (heading) yield { line, written: { event: 'level', time: 0, ...Object.fromEntries(heading) } };
    for (const event of trace ?? [node]) {
      event.field('event').text();
      yield { line: event.line, written: event.plain() as Written };
    }
  }
}

/** Looks a file through for the kinds of event in it. Undefined if it is no play log. */
export function logIn(source: Source): Log | undefined {
  const [kinds, mentioned] = [new Set<string>(), new Set<string>()];
  // Once the file is known for a log, only a line that may add a kind is parsed.
  const search = (): RegExp => {
    const wanted = kinds.size === 0 ? '[^"\\n]*' : KINDS.filter((kind) => !kinds.has(kind)).join('|');
    return new RegExp(`"event"\\s*:\\s*"(${wanted})"`, 'g');
  };
  let wanted = search();
  for (const piece of piecesOf(source)) {
    let end = -1;
    for (let found; (found = wanted.exec(piece));) {
      if (KINDS.includes(found[1]!)) mentioned.add(found[1]!);
      if (found.index < end) continue;
      end = (piece.indexOf('\n', found.index) + 1 || piece.length + 1) - 1;
      const { written } = lineOf(piece.slice(piece.lastIndexOf('\n', found.index) + 1, end), 0);
      if (!written || !(KINDS.includes(written.event) || 'time' in written)) continue;
      kinds.add(written.event);
      wanted = Object.assign(search(), { lastIndex: end });
    }
  }
  if (kinds.size > 0) return { name: source.name, kinds, lines: () => linesOf(source) };
  return mentioned.size > 0 ? { name: source.name, kinds: mentioned, lines: () => linesOfJson(source) } : undefined;
}
