import { InputError } from '../../protocol/input-error.js';
import { quoted, unknownText } from '../../protocol/suggest.js';

export const VERSION = 2;
export const LISTED_VERDICTS = ['failed', 'errored', 'unsupported'];
/** In place of a fingerprint, for a failure whose answer is not the same from run to run. */
export const ANY_ANSWER = '*';

const FINGERPRINT = /^([\da-f]{4}-[\da-f]{8}|\*)$/;
const WORD = /"(?:\\.|[^"\\])*"(?![^\s#])|#.*|[^\s#]+/gs;

export interface Entry {
  id: string;
  /** Without one, the case may have any verdict that a baseline can list. */
  verdict?: string;
  fingerprint?: string;
  /** The start of the wrong answer, in quotes. It is only for the reader. */
  got?: string;
}

/** It has at most one of the optional fields. */
export interface Line {
  text: string;
  comment: string;
  entry?: Entry;
  /** An operation, an optional input or the game's generator, which the adapter does not declare. */
  missing?: string;
  offers?: string[];
  version?: number;
  command?: string;
}

export interface Baseline {
  path: string;
  version: number;
  /** The one whose cases it lists. */
  command: string;
  lines: Line[];
}

type Refuse = (problem: string) => never;

export function parseBaseline(path: string, text: string): Baseline {
  const seen = new Set<string>();
  const lines = (text.trim() === '' ? [] : text.trimEnd().split(/\r\n?|\n/)).map((line, index): Line => {
    const refuse: Refuse = (problem) => {
      throw new InputError(`${path}:${index + 1}: ${problem}`);
    };
    const words: string[] = line.match(WORD) ?? [];
    const comment = words.at(-1)?.startsWith('#') ? words.pop()! : '';
    const meaning = words.length > 0 ? meaningOf(words, refuse) : {};
    const name = meaning.entry?.id ?? meaning.missing;
    if (name !== undefined && seen.has(name)) refuse(`${quoted(name)} is listed twice`);
    if (name !== undefined) seen.add(name);
    return { text: line, comment, ...meaning };
  });
  const version = lines.find((line) => line.version)?.version ?? 1;
  const command = lines.find((line) => line.command)?.command ?? 'check';
  return { path, version, command, lines };
}

function meaningOf(words: string[], refuse: Refuse): Partial<Line> {
  const [first, name, fingerprint, got, ...extra] = words as [string, ...string[]];
  const keyword = first.toLowerCase();
  if (keyword === 'offers') return { offers: words.slice(1) };
  if (name === undefined) return { entry: { id: first } };

  const isAnswer = keyword === 'failed' && FINGERPRINT.test(fingerprint ?? '') && (got ?? '"').startsWith('"');
  if (extra.length > 0 || (fingerprint !== undefined && !isAnswer))
    refuse(`expected a verdict and a case ID, such as "failed PLAN-09.once.1", not ${quoted(words.join(' '))}`);
  if (keyword === 'missing') return { missing: name };
  if (keyword === 'command') return { command: name.toLowerCase() };
  if (keyword === 'version')
    return ['1', '2'].includes(name)
      ? { version: Number(name) }
      : refuse(`this is a baseline of version ${quoted(name)}, and this release reads versions 1 and ${VERSION}`);
  if (!LISTED_VERDICTS.includes(keyword)) refuse(unknownText('verdict', keyword, [...LISTED_VERDICTS, 'missing']));
  return { entry: { id: name, verdict: keyword, fingerprint, got } };
}

export function entryText({ id, verdict, fingerprint, got }: Entry): string {
  return [verdict, id, fingerprint, got].filter(Boolean).join(' ');
}
