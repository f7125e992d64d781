import { gameWith, type Game, type Overrides } from '../../engine/data/game.js';
import type { LevelInFile } from '../../files/game/shown-level.js';
import type { Grade } from '../../language/grades.js';
import { LEVEL_DISTRIBUTIONS } from '../chapters/distributions.js';
import { inspectLevel } from '../chapters/inspect.js';
import type { LevelSample } from '../chapters/level-sample.js';
import { topBy, type Distribution } from '../judge/statistics/distribution.js';
import { noteLeftOut, surveyOf, type Survey, type Tally } from '../judge/statistics/survey.js';
import { surveyCases } from '../judge/statistics/verdicts.js';
import type { Waiver } from '../mods/mod.js';
import type { Run } from '../results/results.js';
import { independentGroups } from './copies.js';
import { inspectFile, inspectFileInferred, type Remark } from './file-content.js';
import { shareSeeds } from './independence.js';
import { Ledger } from './ledger.js';
import { enterLevel, nameOf } from './level-audit.js';
import { AUDIT } from './terms.js';

export type Audit = Required<Pick<Run, 'cases' | 'notes'>>;

const MOST_NOTES = 50;
const ONE_WAVE =
  'A level file holds a whole level. To ask whether one wave is possible, write it as a play log: see docs/play-logs.md.';

interface Repeated {
  file: string;
  first: Remark;
  times: number;
}

/** A remark that holds in many places is made once, at the first of them. */
function notesOf(remarks: Iterable<Repeated>): string[] {
  const notes = [...remarks].map(({ file, first: { line, wave, text }, times }) => {
    const others = times > 1 ? ` That is so in ${times} places.` : '';
    return `${file}:${line}, ${wave ? `wave ${wave}` : 'the level'}: ${text}.${others}`;
  });
  const more = notes.length - MOST_NOTES;
  return more > 0 ? [...notes.slice(0, MOST_NOTES), `${more} more remarks on the files are left out.`] : notes;
}

/** Enters each level's inspection in the ledger, and gives those that the distributions can count. */
export function enterFiles(
  ledger: Ledger,
  found: readonly LevelInFile[],
  game: Game,
): { samples: LevelSample[]; notes: string[] } {
  const remarks = new Map<string, Repeated>();
  const samples = found.flatMap((entry) => {
    const exhibit = { ...game, shown: entry.level };
    const inspected = inspectLevel(exhibit);
    const { file, line } = entry;
    for (const remark of inspectFile(entry, game.settings, inspected.seen)) {
      const known = remarks.get(remark.text) ?? { file, first: { line, ...remark }, times: 0 };
      remarks.set(remark.text, { ...known, times: known.times + 1 });
    }
    const source = { name: nameOf(entry.level), file, line };
    ledger.add(inspectFileInferred(entry), source, 'inferred');
    return enterLevel(ledger, exhibit, inspected, source) ?? [];
  });
  return { samples, notes: notesOf(remarks.values()) };
}

/** Could the game have made these levels, and this often? */
export function auditFiles(
  found: readonly LevelInFile[],
  overrides: Overrides,
  require: Grade,
  waivers?: readonly Waiver[],
): Audit {
  const ledger = new Ledger(waivers);
  const { samples, notes } = enterFiles(ledger, found, gameWith(overrides));
  const { survey } = surveyLevels(samples, notes);
  if (samples.length < found.length)
    noteLeftOut(survey, ledger.rules(), 'the levels break a rule, or do not say which world and level they are');
  return {
    cases: [
      ...ledger.cases(require, { eachSample: true }),
      ...surveyCases(survey, ledger.brokenRules(), require, AUDIT),
    ],
    notes: [...ledger.notes(), ...notes, ...(found.some(({ level }) => level.waves.length === 1) ? [ONE_WAVE] : [])],
  };
}

/** Counts only levels that can be taken for independent. */
export function surveyLevels(
  samples: readonly LevelSample[],
  notes: string[],
): { survey: Survey<LevelSample>; areIndependent: boolean } {
  const groups = independentGroups(samples);
  const distinct = groups.flat();
  if (distinct.length < samples.length)
    notes.push(
      `Some levels repeat others, wholly or in their picks or events, so the distributions count only ${distinct.length} of ${samples.length}.`,
    );
  if (!shareSeeds(groups)) return { survey: surveyOf(LEVEL_DISTRIBUTIONS, distinct), areIndependent: true };

  notes.push(
    'Levels of different worlds or numbers seem to share their seeds, so each distribution counts only the world and ' +
      'level that it has most of. Give every level a seed of its own to have them all counted.',
  );
  const surveys = groups.map((group) => surveyOf(LEVEL_DISTRIBUTIONS, group));
  const fullest = (distribution: Distribution<LevelSample>): Tally => {
    const tallies = surveys.map((survey) => survey.get(distribution)!);
    return topBy(tallies, ({ samples }) => samples);
  };
  return {
    survey: new Map(LEVEL_DISTRIBUTIONS.map((distribution) => [distribution, fullest(distribution)])),
    areIndependent: false,
  };
}
