import { heldToBaseline, type BaselineFile } from '../baseline/file.js';
import type { Observed } from '../baseline/observed.js';
import { modNotes } from '../mods/notes.js';
import { profileAdvice } from '../mods/profile-advice.js';
import { isOutOfScope } from '../mods/scope.js';
import { waive } from '../mods/waivers.js';
import { parentOf } from './case-ids.js';
import { incompleteness, resultsOf, type Run } from './results.js';
import type { Results } from './schema.js';

/** What the user holds a run to, beside its cases' verdicts. */
export interface Terms extends Pick<Observed, 'wasLeftOut' | 'isOwnSuite'> {
  baseline?: BaselineFile;
  complete?: boolean;
}

/** From the cases of any command to its results: what the game lacks goes, then waivers apply, and then the baseline. */
export function settle(judged: Run, { baseline, complete, wasLeftOut, isOwnSuite }: Terms = {}): Results {
  const { waivers = [], notes = [] } = judged;
  const outside = judged.cases.filter(isOutOfScope);
  const inScope = judged.cases.filter((result) => !isOutOfScope(result));
  const cases = waivers.length > 0 ? inScope.map((result) => waive(result, waivers)) : inScope;
  const modded = { ...judged, cases, notes: [...modNotes(judged.subject, outside), ...notes] };

  const outsideIds = new Set(outside.map(({ id }) => parentOf(id)));
  const isLeftOut = (id: string): boolean => outsideIds.has(parentOf(id)) || Boolean(wasLeftOut?.(id));
  const run = baseline ? heldToBaseline({ ...modded, wasLeftOut: isLeftOut, isOwnSuite }, baseline) : modded;
  const gaps = complete && !run.interrupted ? incompleteness(run.cases) : [];
  return resultsOf({
    ...run,
    advice: run.advice ?? profileAdvice(run),
    complaints: [...gaps, ...(run.complaints ?? [])],
  });
}
