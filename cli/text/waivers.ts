import type { Results } from '../../harness/results/schema.js';
import { clipped } from '../../language/text.js';
import { whatItExcuses } from '../../reports/waivers.js';
import { colour, oneLine } from '../terminal.js';

const LONGEST_REASON = 400;

export function waiversText({ waivers = [] }: Results): string[] {
  const lines = waivers.flatMap((waiver) => [
    `  ${waiver.rule} ${waiver.excuses > 0 ? whatItExcuses(waiver) : colour.yellow(whatItExcuses(waiver))}`,
    ...(waiver.reason ? [`    ${oneLine(clipped(waiver.reason, LONGEST_REASON))}`] : []),
  ]);
  return lines.length > 0
    ? [colour.bold('Waivers (these rules are set aside, and never count as passed)'), ...lines]
    : [];
}
