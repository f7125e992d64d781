import { ensureRewritable, readText } from '../../files/read.js';
import { rewriteTogether } from '../../files/write.js';
import { answerOf } from '../../protocol/ask.js';
import { replyTo } from '../../protocol/reference.js';
import { judgeAnswer, type Judgement } from '../judge/judge.js';
import { isSame } from '../judge/values.js';
import { goldenText, referenceCase, type GoldenCase, type StatedCase } from './case.js';
import { at, entriesAt, recordedCase, refuseIf, statedCases, type Entry } from './read.js';

export interface Update {
  cases: number;
  /** A line for each case that changes. */
  changes: string[];
  /** The new text of each file that changes. */
  files: Map<string, string>;
}

/** What the reference engine would now write for the cases at `path`. It writes nothing. */
export function planUpdate(path: string): Update {
  const entries = statedCases(entriesAt(path), ['id', 'op', 'input']);
  const changes: string[] = [];
  const byFile = new Map<string, GoldenCase[]>(entries.map(({ file }) => [file, []]));
  const touched = new Set<string>();
  for (const entry of entries) {
    const fresh = refreshed(entry);
    const change = changeOf(entry.value, fresh);
    byFile.get(entry.file)!.push(fresh);
    if (!change) continue;
    changes.push(`${fresh.id}: ${change}`);
    touched.add(entry.file);
  }
  return {
    cases: entries.length,
    changes,
    files: new Map([...touched].map((file) => [file, goldenText(byFile.get(file)!)])),
  };
}

/** Only what the reference engine gave is ever written anew. Where it contradicts the game, the engine is at fault. */
function refreshed(entry: Entry<StatedCase>): GoldenCase {
  const { id, op, input, note, expected, provenance = expected ? 'other' : 'reference' } = entry.value;
  if (provenance === 'reference') return at(entry, () => referenceCase(id, op, input, note));
  at(entry, () => refuseIf(!expected && `a case of provenance "${provenance}" needs its "expected"`));
  const recorded = recordedCase(entry);
  const clash = provenance === 'native' && engineAgainst(recorded);
  at(entry, () => refuseIf(clash && `the engine contradicts the native case ${id}, so nothing was written: ${clash}`));
  return recorded;
}

function engineAgainst(one: Pick<GoldenCase, 'op' | 'input' | 'expected' | 'partial'>): string | undefined {
  const judgement: Judgement = judgeAnswer(one, answerOf(one.op, replyTo(one.op, one.input)), { require: 'assumed' });
  const { verdict, divergence, expected, actual, rule } = judgement;
  return verdict === 'failed' ? `${divergence?.where} was ${expected}, and is now ${actual} (${rule})` : undefined;
}

function changeOf(old: StatedCase, fresh: GoldenCase): string | undefined {
  if (old.expected === undefined) return 'added';
  if (fresh.provenance === 'reference' && !isSame(old.expected, fresh.expected))
    return engineAgainst({ ...fresh, expected: old.expected }) ?? 'its output has other fields';
  const stale = (['version', 'rules', 'grade', 'provenance'] as const).filter(
    (name) => !isSame(old[name], fresh[name]),
  );
  return stale.length > 0 ? `its ${stale.join(' and ')} changed` : undefined;
}

/** All the files change, or none. */
export function applyUpdate({ files }: Update): void {
  for (const file of files.keys()) ensureRewritable(readText(file), file);
  rewriteTogether(files);
}
