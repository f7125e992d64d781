import { InputError } from '../../protocol/input-error.js';
import { quoted, suggestion } from '../../protocol/suggest.js';
import type { CaseResult } from '../results/schema.js';

const LISTED_VERDICTS = ['failed', 'errored', 'unsupported'];
const VERSION = 1;
const HEADER = [
  '# Cases known to fail or to be unsupported. `pvz2-oracle check --update-baseline` rewrites the list and keeps comments.',
  `version ${VERSION}`,
];

interface Line {
  text: string;
  /** Without a verdict, the case may have any that a baseline can list. */
  entry?: { id: string; verdict?: string; comment: string };
}

export interface Baseline {
  path: string;
  lines: Line[];
}

/** Whether an ID names a case that exists and that this run left out. Its entry is neither judged nor dropped. */
export type WasLeftOut = (id: string) => boolean;

export function parseBaseline(path: string, text: string): Baseline {
  const seen = new Set<string>();
  const lines = (text.trim() === '' ? [] : text.trimEnd().split(/\r\n?|\n/)).map((line, index): Line => {
    const refuse = (problem: string): never => {
      throw new InputError(`${path}:${index + 1}: ${problem}`);
    };
    const [, content = '', comment = ''] = /^([^#]*)(#.*)?$/s.exec(line)!;
    const words = content.match(/\S+/g) ?? [];
    if (words.length === 0) return { text: line };
    if (words.length > 2)
      refuse(`expected a verdict and a case ID, such as "failed PLAN-09.once.1", not ${quoted(content.trim())}`);

    const id = words.at(-1)!;
    const verdict = words.length === 2 ? words[0]!.toLowerCase() : undefined;
    if (verdict === 'version')
      return id === String(VERSION)
        ? { text: line }
        : refuse(`this is a baseline of version ${quoted(id)}, and this release reads version ${VERSION}`);
    if (verdict && !LISTED_VERDICTS.includes(verdict))
      refuse(`unknown verdict ${quoted(verdict)}${suggestion(verdict, LISTED_VERDICTS)}`);
    if (seen.has(id)) refuse(`${quoted(id)} is listed twice`);
    seen.add(id);
    return { text: line, entry: { id, verdict, comment } };
  });
  return { path, lines };
}

/** Marks the cases that the baseline expects, and complains of every other way in which it and the run differ. */
export function compareWithBaseline(
  { path, lines }: Baseline,
  cases: readonly CaseResult[],
  wasLeftOut: WasLeftOut,
): { cases: CaseResult[]; complaints: string[] } {
  const byId = new Map(cases.map((result) => [result.id, result]));
  const listed = new Set<string>();
  const expected = new Set<string>();
  const complaints: string[] = [];

  lines.forEach(({ entry }, index) => {
    if (!entry) return;
    listed.add(entry.id);
    const verdict = byId.get(entry.id)?.verdict;
    const complain = (problem: string): unknown => complaints.push(`${path}:${index + 1}: ${entry.id} ${problem}`);
    if (verdict === undefined) return wasLeftOut(entry.id) || complain('matches no case');
    if (LISTED_VERDICTS.includes(verdict) && verdict === (entry.verdict ?? verdict)) return expected.add(entry.id);
    return complain(
      verdict === 'passed'
        ? 'now passes'
        : `is listed${entry.verdict ? ` as ${entry.verdict}` : ''}, and is now ${verdict}`,
    );
  });
  for (const { id, verdict, message } of cases) {
    if (verdict === 'unsupported' && !listed.has(id))
      complaints.push(`${id} has turned unsupported (${message}), and ${path} does not list it`);
  }
  return {
    cases: cases.map((result) => (expected.has(result.id) ? { ...result, baselined: true } : result)),
    complaints,
  };
}

/** The baseline that this run matches. Lines keep their places and comments, and new entries go last. */
export function updatedBaseline({ lines }: Baseline, cases: readonly CaseResult[], wasLeftOut: WasLeftOut): string {
  const toList = new Map(
    cases.filter(({ verdict }) => LISTED_VERDICTS.includes(verdict)).map(({ id, verdict }) => [id, verdict]),
  );
  const kept = lines.flatMap(({ text, entry }) => {
    if (!entry) return [text];
    const verdict = toList.get(entry.id);
    toList.delete(entry.id);
    if (verdict) return [`${verdict} ${entry.id}  ${entry.comment}`.trimEnd()];
    return wasLeftOut(entry.id) ? [text] : [];
  });
  const header = kept.some((text) => /^\s*version\s/i.test(text)) ? [] : HEADER;
  return `${[...header, ...kept, ...[...toList].map(([id, verdict]) => `${verdict} ${id}`)].join('\n')}\n`;
}
