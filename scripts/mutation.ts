// How many of the engine's mutants would fail a user's `check`, at the default grade.
import { Command } from 'commander';
import { shuffler } from 'd3-array';
import seedrandom from 'seedrandom';
import { wholeNumber } from '../cli/options/parsers.js';
import { suiteOf } from '../harness/check/check.js';
import { percent } from '../language/text.js';
import { fateOf, surveySuite, WHOLE_OPERATIONS, type Fate } from './mutant-trial.js';
import { mutateEngine } from './mutants.js';

const number = wholeNumber(0, 2 ** 31);
const { sample, seed, skip } = new Command('mutation')
  .option('--sample <n>', 'try this many mutants, chosen at random (default: all)', number)
  .option('--seed <n>', 'decides which', number, 1)
  .option('--skip <n>', 'pass over the first so many, to take a sample in pieces', number, 0)
  .parse()
  .opts<{ sample?: number; seed: number; skip: number }>();

const brief = (code: string): string => code.replace(/\s+/g, ' ').slice(0, 90);

const mutations = await mutateEngine();
const suite = await suiteOf({});
const survey = await surveySuite(suite, mutations);
const chosen = shuffler(seedrandom(String(seed)))([...mutations.mutants]).slice(skip, sample && skip + sample);

const fates: Fate[] = [];
for (const mutant of chosen) {
  const fate = await fateOf(mutant, suite, survey, mutations.atLoad.has(mutant.id));
  fates.push(fate);
  console.log(`${fate.padEnd(15)} ${mutant.file}:${mutant.line}  ${brief(mutant.was)}  →  ${brief(mutant.now)}`);
}

const count = (...wanted: Fate[]): number => fates.filter((fate) => wanted.includes(fate)).length;
const changing = fates.length - count('answers-alike');
const share = (part: number, whole: number): string => percent(part / Math.max(1, whole));
const score = (failing: number): string =>
  `${failing} fail: ${share(failing, fates.length)} of them, and ${share(failing, changing)} of those that change an answer`;
console.log(`\n${fates.length} of ${mutations.mutants.length} mutants were tried, and ${changing} change some answer.`);
console.log(`With all operations, ${score(count('fails-on-whole', 'fails-on-small'))}.`);
console.log(`With ${WHOLE_OPERATIONS.join(' and ')} alone, ${score(count('fails-on-whole'))}.`);
