import { gameWith, type Overrides } from '../../engine/data/game.js';
import type { RuleId } from '../../engine/rule-id.js';
import type { LevelInFile, Oddity } from '../../files/game/shown-level.js';
import type { Grade } from '../../protocol/grades.js';
import { LEVEL_DISTRIBUTIONS } from '../chapters/distributions.js';
import { inspectLevel } from '../chapters/inspect.js';
import { breach, inWave, type Inspection } from '../judge/inspection.js';
import type { Run } from '../results/results.js';
import { topBy, type Distribution, type LevelSample } from './distribution.js';
import { distinctGroups, shareSeeds } from './independence.js';
import { Ledger } from './ledger.js';
import { enterLevel, nameOf } from './level-audit.js';
import { surveyCases, surveyOf, type Survey, type Tally } from './survey.js';

export type Audit = Required<Pick<Run, 'cases' | 'notes'>>;

const MOST_NOTES = 50;

/** The oddities that a documented rule forbids. The others are only noted. */
const FORBIDDEN: Partial<Record<Oddity['kind'], { rule: RuleId; expected: string }>> = {
  stage: { rule: 'DATA-01', expected: 'the stage of one of the 16 worlds' },
  'wave-count': { rule: 'PLAN-03', expected: 'one wave count' },
  'several-musics': { rule: 'JAM-05', expected: 'one piece of music in an event' },
  'bent-pipe': { rule: 'STEAM-03', expected: 'a pipe that stays in its row' },
};

function enterOddities({ file, line, oddities, level }: LevelInFile, seen: Inspection, notes: string[]): void {
  for (const { kind, wave, text } of oddities) {
    const where = wave === undefined ? 'the level' : inWave(wave - 1);
    const place = wave === undefined ? 'the level' : `wave ${wave}`;
    // A stage may be mere scenery, if the user has said which world it stands for.
    const forbidden = kind === 'stage' && level.world ? undefined : FORBIDDEN[kind];
    if (forbidden) seen.refute(forbidden.rule, breach(where, forbidden.expected, text));
    else if (notes.length < MOST_NOTES) notes.push(`${file}:${line}, ${place}: ${text}.`);
  }
}

/** Could the game have made these levels, and this often? */
export function auditFiles(found: readonly LevelInFile[], overrides: Overrides, require: Grade): Audit {
  const game = gameWith(overrides);
  const ledger = new Ledger();
  const notes: string[] = [];
  const samples = found.flatMap((entry) => {
    const exhibit = { ...game, shown: entry.level };
    const inspected = inspectLevel(exhibit);
    enterOddities(entry, inspected.seen, notes);
    return (
      enterLevel(ledger, exhibit, inspected, { name: nameOf(entry.level), file: entry.file, line: entry.line }) ?? []
    );
  });
  const survey = surveyFiles(samples, notes);
  return {
    cases: [...ledger.cases(require, { eachSample: true }), ...surveyCases(survey, ledger.brokenRules(), require)],
    notes: [...ledger.notes(), ...notes],
  };
}

/** Counts only levels that can be taken for independent. */
function surveyFiles(samples: readonly LevelSample[], notes: string[]): Survey<LevelSample> {
  const groups = distinctGroups(samples);
  const distinct = groups.flat();
  if (distinct.length < samples.length)
    notes.push(
      `Some levels repeat others, wholly or in their picks or events, so the distributions count only ${distinct.length} of ${samples.length}.`,
    );
  if (!shareSeeds(groups)) return surveyOf(LEVEL_DISTRIBUTIONS, distinct);

  notes.push(
    'Levels of different worlds or numbers seem to share their seeds, so each distribution counts only the world and ' +
      'level that it has most of. Give every level a seed of its own to have them all counted.',
  );
  const surveys = groups.map((group) => surveyOf(LEVEL_DISTRIBUTIONS, group));
  const fullest = (distribution: Distribution<LevelSample>): Tally => {
    const tallies = surveys.map((survey) => survey.get(distribution)!);
    return topBy(tallies, ({ samples }) => samples);
  };
  return new Map(LEVEL_DISTRIBUTIONS.map((distribution) => [distribution, fullest(distribution)]));
}
