import type { CaseResult, Results } from '../../harness/results/schema.js';
import { isUndecided } from '../../harness/results/verdicts.js';
import { expectedShare, percent, plural } from '../../language/text.js';
import { bestFilled } from '../../reports/bins.js';
import { colour, oneLine } from '../terminal.js';
import { resultsText, type View } from './results.js';

/** An audit for a person: the usual results, with the shares that were seen and what could not be checked. */
export function auditText(results: Results, view: View = {}): string[] {
  // The shares are many lines, so they follow whatever is wrong.
  const isBrief = results.logNext !== undefined && !view.verbose;
  // A short log leaves most of them open.
  const [shares, unchecked] = [
    sharesText(results.cases.filter((result) => !(isBrief && isUndecided(result)))),
    uncheckedText(results),
  ];
  const gap = shares.length > 0 && unchecked.length > 0 ? [''] : [];
  return resultsText(results, { ...view, unsupported: [...shares, ...gap, ...unchecked] });
}

const columns = (observed: string, expected: string, trials: string): string =>
  `${observed.padStart(8)}  ${expected.padStart(12)}  ${trials.padStart(6)}`;

function sharesText(cases: readonly CaseResult[]): string[] {
  const blocks = cases.flatMap(({ rule, title, verdict, distribution }) => {
    // One level is no sample to speak of.
    if (!distribution || (verdict === 'inconclusive' && distribution.samples < 2)) return [];
    const { samples, bins, blindSpot } = distribution;
    const outcome = verdict === 'inconclusive' ? 'too few' : verdict;
    const isOff = verdict === 'failed' || verdict === 'advisory';
    // Where nothing is wrong, the best-filled bin stands for the rest.
    const shown = isOff ? bins : bins.filter((bin) => bin === bestFilled(bins));
    return [
      `  ${rule}  ${title}: ${plural(samples, 'sample')}, ${isOff ? colour.red(outcome) : outcome}`,
      ...shown.map(
        (bin) =>
          `    ${oneLine(bin.label).padEnd(40)}${columns(percent(bin.observed), expectedShare(bin), String(bin.trials))}`,
      ),
      ...(blindSpot ? [colour.dim(`    ${oneLine(blindSpot)}`)] : []),
    ];
  });
  return blocks.length > 0
    ? [colour.bold(`${'How often'.padEnd(44)}${columns('observed', 'expected', 'trials')}`), ...blocks]
    : [];
}

function uncheckedText({ cases }: Results): string[] {
  const reasons = new Map<string, Set<string>>();
  for (const { verdict, message = 'no reason given', rule, rules = [rule] } of cases) {
    if (isUndecided({ verdict })) reasons.set(message, new Set([...(reasons.get(message) ?? []), ...rules]));
  }
  const lines = [...reasons].map(([reason, rules]) => `  ${oneLine(reason)}: ${[...rules].sort().join(', ')}`);
  return lines.length > 0 ? [colour.bold('Not checked, or only in part'), ...lines] : [];
}
