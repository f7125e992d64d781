import { existsSync } from 'node:fs';
import { ensureRewritable, readText } from '../../files/read.js';
import { ensureWritable, writeWhole } from '../../files/write.js';
import { InputError } from '../../protocol/input-error.js';
import { LIMITS } from '../../protocol/limits.js';
import { quoted } from '../../protocol/suggest.js';
import type { Run } from '../results/results.js';
import { compareWithBaseline } from './compare.js';
import type { Observed } from './observed.js';
import { parseBaseline, type Baseline } from './text.js';
import { updatedBaseline } from './update.js';

const OF_ONE_LOG =
  'A baseline lists the findings of one play. If your game plays differently each time, seed it, or --waive the broken rules.';

export interface BaselineOptions {
  baseline?: string | false;
  updateBaseline?: boolean;
}

export interface BaselineFile extends Baseline {
  isToUpdate: boolean;
}

/** Before the run, so that a mistake in the file costs none. */
export function openBaseline(command: Run['command'], options: BaselineOptions): BaselineFile | undefined {
  const { baseline: path, updateBaseline: isToUpdate = false } = options;
  if (path === undefined || path === false) {
    if (isToUpdate) throw new InputError('--update-baseline needs --baseline FILE');
    return undefined;
  }
  if (isToUpdate) ensureWritable(path);
  else if (!existsSync(path)) throw new InputError(`there is no baseline ${path}; add --update-baseline to write it`);
  const text = existsSync(path) ? readText(path, LIMITS.baselineBytes) : '';
  if (isToUpdate) ensureRewritable(text, path);
  const baseline = parseBaseline(path, text);
  if (baseline.command !== command && baseline.lines.some(({ entry, command }) => entry ?? command))
    throw new InputError(`${path} is a baseline of ${quoted(baseline.command)}; give ${command} a file of its own`);
  return { ...baseline, isToUpdate };
}

/** The run with its known failures marked, after the file has been rewritten if that was asked for. */
export function heldToBaseline(run: Run & Observed, file: BaselineFile): Run {
  const { notes = [], complaints = [], interrupted } = run;
  const unwritten = `${file.path} was not written.`;
  if (file.isToUpdate && complaints.length > 0) return { ...run, complaints: [...complaints, unwritten] };

  const text = file.isToUpdate && !interrupted ? updatedBaseline(file, run) : undefined;
  if (text) writeWhole(file.path, text);
  const found = compareWithBaseline(text ? parseBaseline(file.path, text) : file, run);
  const written = !file.isToUpdate ? [] : [text ? `Wrote ${file.path}.` : unwritten];
  // A run that was cut short still knows its known failures, but cannot tell that the list is out of date.
  const stale =
    found.complaints.length > 0 && !interrupted
      ? [
          'The baseline is out of date. If these changes are intended, run again with --update-baseline.',
          ...(run.logNext ? [OF_ONE_LOG] : []),
          ...found.complaints,
        ]
      : [];
  return {
    ...run,
    cases: found.cases,
    notes: [...notes, ...written, ...found.notes],
    complaints: [...complaints, ...stale],
  };
}
