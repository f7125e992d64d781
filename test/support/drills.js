import { DRILLS } from '../../dist/harness/chapters/drills.js';
import { runDrills } from '../../dist/harness/drills/run.js';
import { isFailure } from '../../dist/harness/results/verdicts.js';
import { chapterOf } from '../../dist/harness/rules/registry.js';
import { isBookkeeping } from '../../dist/protocol/events.js';
import { battle, hello } from '../fixtures/remake/adapter.js';

const require = 'documented';

/** The remake's mistakes that break only what is inferred or assumed. */
export const UNDOCUMENTED_MISTAKES = [
  'tap-ends-announcement',
  'extra-delay-alert-only',
  'circle-misses-children',
  'flag-leaves-counters',
  'zero-countdown-unset',
  'harmless-never-blocks',
];

export function accusationsIn(cases) {
  return cases
    .filter(isFailure)
    .map(({ id, expected, actual, message }) => `${id}: ${message ?? `expected ${expected}, got ${actual}`}`);
}

export const drilled = (subject, drills = DRILLS) => runDrills(subject, drills, { require });

/** Whether `battle.run` alone fails a rule of this rule's chapter. The likeliest drills go first. */
export async function failsInChapterOf(rule, subject) {
  const isNear = (other) => chapterOf(other) === chapterOf(rule);
  const rank = (drill) => (drill.rule === rule ? 0 : isNear(drill.rule) ? 1 : 2);
  for (const drill of DRILLS.filter(({ op }) => op === 'battle.run').sort((a, b) => rank(a) - rank(b))) {
    const cases = await drilled(subject, [drill]);
    if (cases.some((result) => result.verdict === 'failed' && isNear(result.rule))) return true;
  }
  return false;
}

export function withoutBookkeeping(subject) {
  async function call(op, input) {
    const { output, ...rest } = await subject.call(op, input);
    const events = output?.events?.filter(({ event }) => !isBookkeeping(event));
    return output ? { output: { ...output, ...(events && { events }) } } : rest;
  }
  return { ...subject, call };
}

export function remake(variant) {
  async function call(op, input) {
    try {
      return { output: battle(structuredClone(input), variant) };
    } catch (error) {
      return { error: { code: error.refusal ?? 'internal', message: error.message } };
    }
  }
  return { hello, notes: [], call, close: async () => {} };
}
