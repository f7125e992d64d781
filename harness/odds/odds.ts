import type { WorldName } from '../../engine/data/catalog.js';
import type { Game } from '../../engine/data/game.js';
import type { ProfileName } from '../../engine/data/settings.js';
import { isBossLevel } from '../../engine/generation/plan.js';
import type { Range } from '../../engine/random/draws.js';
import { Refusal } from '../../engine/refusal.js';
import { InputError } from '../../protocol/input-error.js';
import { LIMITS } from '../../protocol/limits.js';
import { changesBetween, type Change } from './changes.js';
import { editsOf, type Edit } from './edits.js';
import { CONFIDENCE, widestMargin } from './estimates.js';
import { levelOdds, type LevelOdds } from './level-odds.js';
import type { Reason } from './reasons.js';
import { typesAt, type Place } from './ways.js';

export interface Question {
  world: WorldName;
  range: Range;
  /** The one type to follow. */
  zombie?: string;
  game: Game;
  /** The settings that both games start from. */
  profile: ProfileName;
  /** What to set beside `game`, if that is a mod. */
  bundled?: Game;
  /** For each level. */
  samples?: number;
  seed: number;
}

export interface ComparedLevel extends LevelOdds {
  /** Null where the bundled game has a Boss level. */
  bundled?: LevelOdds | null;
  changes?: Change[];
}

/** The first of the levels at which a type can appear, or null, and the first at which each of its ways is open. */
export interface Debut {
  type: string;
  level: number | null;
  ways: (Reason & { level: number })[];
}

export interface Answer extends Pick<Question, 'world' | 'range' | 'zombie' | 'profile' | 'seed'> {
  samples: number;
  confidence: number;
  /** No chance has a wider one. */
  margin: number;
  edits?: Edit[];
  bossLevels: number[];
  debuts: (Debut & { bundled?: Debut })[];
  levels: ComparedLevel[];
}

/** With these, 199 chances in 200 are within one percentage point. */
const USUAL_SAMPLES = 20_000;
/** What a run may generate by default, which keeps a long range or a crowded mod to seconds. */
const USUAL_RUN = { levels: 160_000, zombies: 50_000_000 };
const FEWEST_SAMPLES = 10;

export function oddsFor(question: Question): Answer {
  try {
    return answer(question);
  } catch (error) {
    throw error instanceof Refusal ? new InputError(error.message) : error;
  }
}

function answer(question: Question): Answer {
  const { world, range, zombie, profile, game, bundled, seed } = question;
  const { ordinary, bossLevels } = levelsOf(question);
  const highest = (bundled ? [game, bundled] : [game]).map((game): Place => ({ game, world, level: ordinary.at(-1)! }));
  const worldTypes = [...new Set(highest.flatMap(typesAt))];
  const types = zombie === undefined ? worldTypes : [zombie];
  const samples = samplesFor(question, highest[0]!, ordinary.length);
  const edits = bundled && editsOf({ bundled, mod: game }, world, worldTypes);
  const edited = (edits ?? []).flatMap(({ of, id }) => (of === 'type' ? [id!] : []));

  const levels = ordinary.map((level): ComparedLevel => {
    const oddsIn = (game: Game): LevelOdds => levelOdds({ game, world, level }, types, { samples, seed });
    const mod = oddsIn(game);
    if (!bundled) return mod;
    if (isBossLevel(bundled.settings, level)) return { ...mod, bundled: null, changes: [] };
    const before = oddsIn(bundled);
    return { ...mod, bundled: before, changes: changesBetween({ bundled: before, mod }, edited, samples) };
  });
  const bundledLevels = levels.flatMap((level) => level.bundled ?? []);
  return {
    ...{ world, range, zombie, profile, samples, seed, confidence: CONFIDENCE, margin: widestMargin(samples) },
    edits,
    bossLevels,
    debuts: types.map((type) => ({ ...debutOf(type, levels), bundled: bundled && debutOf(type, bundledLevels) })),
    levels,
  };
}

function levelsOf({ range: { min, max }, game }: Question): { ordinary: number[]; bossLevels: number[] } {
  const levels = Array.from({ length: max - min + 1 }, (_, index) => min + index);
  const bossLevels = levels.filter((level) => isBossLevel(game.settings, level));
  if (bossLevels.length === levels.length) {
    const which = min === max ? `level ${min} is` : `each of levels ${min} to ${max} is`;
    const every = game.settings.BossInterval;
    throw new InputError(`${which} a Boss level (a multiple of ${every}), and those are outside the oracle`);
  }
  return { ordinary: levels.filter((level) => !bossLevels.includes(level)), bossLevels };
}

/** A few levels at the top of the range show how crowded a mod makes them. */
function samplesFor({ samples, seed }: Question, highest: Place, levelCount: number): number {
  const zombies = levelCount * levelOdds(highest, [], { samples: FEWEST_SAMPLES, seed }).headCount.mean;
  if (samples === undefined) {
    const most = Math.min(USUAL_SAMPLES, USUAL_RUN.levels / levelCount, USUAL_RUN.zombies / zombies);
    return Math.max(FEWEST_SAMPLES, Number(most.toPrecision(2)));
  }
  const most = Math.floor(Math.min(LIMITS.sampledLevels / levelCount, LIMITS.sampledZombies / zombies));
  if (samples > most) throw new InputError(`--samples is past the limit for these levels, which is ${most}`);
  return samples;
}

function debutOf(type: string, levels: readonly LevelOdds[]): Debut {
  const open = levels.flatMap(({ level, zombies }) =>
    zombies.find((each) => each.type === type)!.ways.map((way) => ({ ...way, level })),
  );
  const ways = open.filter((way) => way === open.find(({ cause }) => cause === way.cause));
  return { type, level: ways[0]?.level ?? null, ways };
}
