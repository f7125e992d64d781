// What many logged levels show of how often things happen. Only those that can be taken for independent are counted.
import { createHash } from 'node:crypto';
import { designerOf } from '../../engine/data/catalog.js';
import { ROWS } from '../../engine/data/lawn.js';
import { surveyLevels } from '../audit/files.js';
import { agreeByTurn, allAgree, type Mark } from '../audit/independence.js';
import { PLAY_DISTRIBUTIONS } from '../chapters/battle/distributions.js';
import { LEVEL_DISTRIBUTIONS } from '../chapters/distributions.js';
import type { LevelSample } from '../chapters/level-sample.js';
import { choicesOf } from '../chapters/rows/history.js';
import type { Play } from '../judge/play/play.js';
import { topBy } from '../judge/statistics/distribution.js';
import { addDoubt, addSample, addSurvey, surveyOf, type Survey } from '../judge/statistics/survey.js';

/** Telling whether levels share seeds takes them all at once, and more than these would add little. */
const MOST_LEVELS_KEPT = 2000;
/** With fewer rows or times than this, two plays are alike by chance too often for a repeat to be taken for a copy. */
const FEWEST_MARKS = { rows: 10, times: 4 };
const MOST_MARKS = 24;

const BY_WAVE = LEVEL_DISTRIBUTIONS.filter(({ isByWave }) => isByWave);

/** The surveys of some plays, and of those of their levels that were not seen whole. */
interface Group {
  count: number;
  plays: Survey<Play>;
  parts: Survey<LevelSample>;
}

const emptyGroup = (): Group => ({ count: 0, plays: surveyOf(PLAY_DISTRIBUTIONS), parts: surveyOf(BY_WAVE) });

function addTo(group: Group, play: Play, part: LevelSample | undefined): Group {
  group.count++;
  addSample(group.plays, play);
  if (part) addSample(group.parts, part);
  return group;
}

/** What a play has in common with another from the same seeds. Undefined if it shows too little. */
function fingerprintOf({ world, level, lives, starts }: Play): string | undefined {
  const rows = lives
    .slice(0, MOST_MARKS)
    .flatMap(({ type, created: { row } }) => (row === undefined ? [] : `${type} ${row}`));
  const times = rows.length >= FEWEST_MARKS.rows ? [] : starts.map(({ time }) => time.toFixed(2));
  if (rows.length < FEWEST_MARKS.rows && times.length < FEWEST_MARKS.times) return undefined;
  return createHash('sha1')
    .update([world, level, ...rows, ...times].join())
    .digest('base64');
}

/** A battle's first draw, where it chose evenly among all the rows. */
function firstRowOf(play: Play): number | undefined {
  const [first] = choicesOf(play);
  return first?.life === play.lives[0] && first?.chances && first.open.length === ROWS.length && !first.isInDoubt
    ? first.row
    : undefined;
}

export class Samples {
  readonly #fingerprints = new Set<string>();
  /** By world and level number. Two plays that differ there came from different seeds. */
  readonly #groups = new Map<string, Group>();
  readonly #firstRows: Mark[] = [];
  readonly #whole: LevelSample[] = [];
  #longest: Play | undefined;
  #copies = 0;
  #cutShort = 0;
  #isFull = false;

  add(play: Play, level: LevelSample | undefined): void {
    const fingerprint = fingerprintOf(play);
    if (fingerprint && this.#fingerprints.has(fingerprint)) return void this.#copies++;
    const part = level?.shown.waves.some(({ isPartial }) => isPartial) ? level : undefined;
    this.#isFull = this.#whole.length >= MOST_LEVELS_KEPT;
    // Jam hides what the tests of whole levels ask about, however far a level is played.
    if (level && !this.#isFull && !part) this.#whole.push(level);
    else if (part && !this.#isFull && designerOf(part.world) !== 'jam') this.#cutShort++;
    if (!fingerprint) return;

    this.#fingerprints.add(fingerprint);
    const key = `${play.world} ${play.level}`;
    const group = addTo(this.#groups.get(key) ?? emptyGroup(), play, part);
    this.#groups.set(key, group);
    if (play.lives.length >= (this.#longest?.lives.length ?? 0)) this.#longest = play;
    const row = this.#firstRows.length < MOST_LEVELS_KEPT ? firstRowOf(play) : undefined;
    if (row !== undefined)
      this.#firstRows.push({
        sample: { world: play.world, level: play.level },
        turn: group.count,
        kind: '',
        value: `${row}`,
      });
  }

  /** `others` come from level files. */
  surveys(others: readonly LevelSample[], notes: string[]): { levels: Survey<LevelSample>; plays: Survey<Play> } {
    if (this.#copies > 0)
      notes.push(
        `The distributions leave out ${this.#copies} of the logged levels, which repeat others, as when a game starts from the same seed.`,
      );
    if (this.#isFull)
      notes.push(`The distributions of rosters and events count only the first ${MOST_LEVELS_KEPT} whole levels.`);
    const { survey: levels, areIndependent } = surveyLevels([...this.#whole, ...others], notes);
    // Whether a level is played to its end may depend on what it holds, so the rest are no fair sample.
    for (const [{ isByWave }, tally] of levels)
      if (!isByWave) addDoubt(tally, this.#cutShort, this.#whole.length + others.length);
    const plays = surveyOf(PLAY_DISTRIBUTIONS);
    for (const group of this.#independentGroups(areIndependent, notes)) {
      addSurvey(plays, group.plays);
      addSurvey(levels, group.parts);
    }
    return { levels, plays };
  }

  #independentGroups(areLevelsIndependent: boolean, notes: string[]): Group[] {
    const groups = [...this.#groups.values()];
    if (allAgree(this.#firstRows, 1 / ROWS.length)) {
      notes.push(
        "The battles' first zombies take the same row far too often, as when each starts from the same seed, so only the longest battle is counted for how often things happen.",
      );
      return [addTo(emptyGroup(), this.#longest!, undefined)];
    }
    if (groups.length < 2 || (areLevelsIndependent && !agreeByTurn(this.#firstRows))) return groups;
    notes.push(
      'Battles of different worlds or levels seem to share their seeds, so only those of the commonest world and level are counted.',
    );
    return [topBy(groups, ({ count }) => count)];
  }
}
