// Finds what is wrong with a team's feature file before any adapter starts, and whatever that adapter would answer.
import type { PickleStep } from '@cucumber/messages';
import { distance } from 'fastest-levenshtein';
import { LIMITS } from '../../protocol/limits.js';
import { quoted } from '../../protocol/suggest.js';
import { sentenceReading } from '../../steps/sentences.js';
import { takesTable } from '../../steps/support/step.js';
import { KEYWORDS } from '../rules/parse.js';
import { nearestSentences } from './examples.js';
import { blocksOf, scenariosOf, tidied, type Block, type GherkinFile } from './gherkin-file.js';

export interface Slip {
  line: number;
  problem: string;
  /** Worked out only for the slips that are shown. */
  help?: () => string[];
}

function helpFor({ text, type }: PickleStep): string[] {
  if (/\d,\d/.test(text)) return ['Put a space after each comma of a list, and no comma in a number.'];
  if (/<[^<>]+>/.test(text)) return ['A name in angle brackets needs a column of that name under "Examples:".'];
  if (!/[a-z]/i.test(text)) return ['The keywords may be Chinese, but the sentences are English.'];
  const nearest = nearestSentences(`${KEYWORDS[type!] ?? ''} ${text}`, 3);
  return nearest.map(({ sentence, example }) => `Nearest: ${sentence.text}, as in "${example.text}"`);
}

function slipIn(step: PickleStep): Omit<Slip, 'line'> | undefined {
  const { text, argument } = step;
  if (text.length > LIMITS.stepLength)
    return { problem: `this step is longer than the limit of ${LIMITS.stepLength} characters` };
  const sentence = sentenceReading(text);
  if (!sentence) return { problem: `no step reads ${quoted(text)}`, help: () => helpFor(step) };
  if (takesTable(sentence))
    return argument?.dataTable ? undefined : { problem: `${quoted(text)} needs a table under it` };
  return argument && { problem: `${quoted(text)} takes no table or text under it` };
}

function slipsInSteps({ feature, pickles }: GherkinFile): Slip[] {
  const written = blocksOf(feature).flatMap((block) => ('steps' in block ? block.steps : []));
  const lineOf = new Map(written.map(({ id, location }) => [id, location.line]));
  const slips = new Map<number, Slip>();
  for (const step of pickles.flatMap(({ steps }) => steps)) {
    const line = lineOf.get(step.astNodeIds[0]!)!;
    const slip = slips.has(line) ? undefined : slipIn(step);
    if (slip) slips.set(line, { line, ...slip });
  }
  return [...slips.values()];
}

/** A sentence of ours, after a word that is a keyword or nearly one. */
function isMeantAsStep(line: string): boolean {
  const [, word, chinese, rest] = /^(?:([a-z]+):? |(\p{sc=Han}+):? ?)(.+)$/iu.exec(tidied(line)) ?? [];
  const isNear = (keyword: string): boolean => distance(word!.toLowerCase(), keyword) <= keyword.length / 2;
  if (!rest || rest.length > LIMITS.stepLength) return false;
  return (
    (Boolean(chinese) || ['given', 'when', 'then', 'and'].some(isNear)) &&
    Boolean(sentenceReading(rest.replace(/<[^<>]+>/g, '1')))
  );
}

/** Gherkin takes whatever follows a title for its description, so a mistyped keyword would silently drop steps. */
function swallowedSteps({ description, location }: Block, lines: string[]): Slip[] {
  const text = description
    .split('\n')
    .map((line) => line.trim())
    .find(isMeantAsStep);
  if (text === undefined) return [];
  const line = 1 + lines.findIndex((each, index) => index >= location.line && each.trim() === text);
  return [{ line, problem: `${quoted(text)} would not be run; check its keyword, and the "Scenario:" above it` }];
}

function emptyScenarios({ feature }: GherkinFile): Slip[] {
  return scenariosOf(feature).flatMap(({ steps, examples, location: { line } }) => {
    if (steps.length === 0) return [{ line, problem: 'this scenario has no steps' }];
    const hasRows = examples.length === 0 || examples.some(({ tableBody }) => tableBody.length > 0);
    return hasRows ? [] : [{ line, problem: 'the examples of this outline need a row under their headings' }];
  });
}

export function proofread(source: GherkinFile): Slip[] {
  const slips = [
    ...blocksOf(source.feature).flatMap((block) => swallowedSteps(block, source.lines)),
    ...emptyScenarios(source),
    ...slipsInSteps(source),
  ];
  if (slips.length === 0 && source.pickles.length === 0)
    return [{ line: source.feature.location.line, problem: 'this feature has no scenario' }];
  return slips.sort((a, b) => a.line - b.line);
}
