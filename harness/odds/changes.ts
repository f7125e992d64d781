// Which of the odds a mod has changed, and through which rule.
import type { RuleId } from '../../engine/rule-id.js';
import { meansDiffer, sharesDiffer } from './estimates.js';
import type { LevelOdds, TypeOdds } from './level-odds.js';
import { because, rulesOf, signOf, STEPS, type Cause, type Reason } from './reasons.js';

export interface Pair<Value = number> {
  bundled: Value;
  mod: Value;
}

export interface Change {
  type: string;
  /** `expected` is for a type that comes as often as before, but in other numbers. */
  of: 'chance' | 'expected';
  chance: Pair;
  expected: Pair;
  /** The steps of its chance whose share moved. The one that did most for the change is first. */
  steps: (Reason & Pair)[];
  rules: RuleId[];
}

const SELECTION: Cause[] = ['picked', 'displaced', 'high-cost'];

/** The steps that only some levels come to, and the earlier steps that decide which. */
const FOLLOWS: Partial<Record<Cause, Cause[]>> = {
  displaced: ['picked'],
  unbought: SELECTION,
  'unbought-or-replaced': SELECTION,
  leader: SELECTION,
};

function shareOf({ steps }: TypeOdds, cause: Cause): number {
  return steps.find((step) => step.cause === cause)?.share ?? 0;
}

/** A type that is picked less often also goes unbought less often, and that is no second cause. */
function movedOfItself({ bundled, mod }: Pair<TypeOdds>, cause: Cause, samples: number): boolean {
  const reachOf = (odds: TypeOdds): number =>
    FOLLOWS[cause]?.reduce((sum, earlier) => sum + signOf(earlier) * shareOf(odds, earlier), 0) ?? 1;
  const reach = Math.min(reachOf(bundled), reachOf(mod));
  const scaled = (odds: TypeOdds): number => (shareOf(odds, cause) * reach) / reachOf(odds);
  return reach > 0.5 / samples && sharesDiffer([[scaled(bundled), scaled(mod)]], samples);
}

/** The steps that explain a changed chance, or none if it has not clearly changed. */
function movedSteps({ bundled, mod }: Pair<TypeOdds>, samples: number): Change['steps'] {
  const direction = Math.sign(mod.chance - bundled.chance);
  const effectOf = (step: Reason & Pair): number => direction * signOf(step.cause) * (step.mod - step.bundled);
  const steps = STEPS.map((cause) => ({
    ...because(cause),
    bundled: shareOf(bundled, cause),
    mod: shareOf(mod, cause),
  })).sort((a, b) => effectOf(b) - effectOf(a));
  const moved = steps.filter(({ cause }) => movedOfItself({ bundled, mod }, cause, samples));
  if (sharesDiffer([[bundled.chance, mod.chance]], samples)) return moved.length > 0 ? moved : steps.slice(0, 1);
  // A rare step is measured more finely than the chance, so it can show a change that the chance alone would not.
  const signed = moved.map(
    ({ cause, bundled, mod }) => (signOf(cause) > 0 ? [bundled, mod] : [mod, bundled]) as [number, number],
  );
  return direction !== 0 && sharesDiffer(signed, samples) ? moved : [];
}

function changeOf(pair: Pair<TypeOdds>, samples: number): Change | undefined {
  const { bundled, mod } = pair;
  const figures = {
    chance: { bundled: bundled.chance, mod: mod.chance },
    expected: { bundled: bundled.expected, mod: mod.expected },
  };
  const steps = movedSteps(pair, samples);
  if (steps.length > 0) return { type: mod.type, of: 'chance', ...figures, steps, rules: rulesOf(steps) };
  const meanOf = ({ expected, expectedMargin }: TypeOdds) => ({ mean: expected, margin: expectedMargin });
  if (!meansDiffer(meanOf(bundled), meanOf(mod))) return undefined;
  // The first way of a type is the one that brings it in numbers.
  const rules = rulesOf([...mod.ways, ...bundled.ways].slice(0, 1));
  return { type: mod.type, of: 'expected', ...figures, steps: [], rules };
}

/** The changes that are too large to be the sample's noise: those of the edited types first, then the largest. */
export function changesBetween(
  { bundled, mod }: Pair<LevelOdds>,
  edited: readonly string[],
  samples: number,
): Change[] {
  const rank = ({ type, chance }: Change): number =>
    Number(edited.includes(type)) + Math.abs(chance.mod - chance.bundled);
  return mod.zombies
    .flatMap((type, index) => changeOf({ bundled: bundled.zombies[index]!, mod: type }, samples) ?? [])
    .sort((a, b) => rank(b) - rank(a));
}
