import { expect, test } from 'vitest';
import { suiteOf } from '../../dist/harness/check/check.js';
import { checkSubject } from '../../dist/harness/check/run.js';
import { MISREADINGS } from '../../dist/harness/diagnose/catalog.js';
import { referenceSubject } from '../../dist/protocol/reference.js';
import { loadEngine } from '../support/engines.js';
import { HOUSE_RULES } from '../support/house-rules.js';

const [TRIPLED] = HOUSE_RULES;
const OTHER_DATA = {
  profile: 'gameplay',
  settings: { StartingPoints: 150, LeaderProbability: 0.6 },
  gameData: { zombies: { mummy: { Hitpoints: 300 }, mummy_armor1: { WavePointCost: 250 } } },
};

const waiving = ({ waived }) => ({ waivers: waived.map((rule) => ({ rule })) });

/** Of an engine with all these changes, by the cases of one rule or else of all. */
async function failedRules(changes, mod, rule) {
  const subject = referenceSubject(loadEngine(changes.flatMap(({ patches }) => patches)));
  const suite = await suiteOf({ rules: rule && new Set([rule]) });
  return (await checkSubject(subject, { suite, mod, require: 'documented', isReference: true })).results.fixFirst;
}

test.for(HOUSE_RULES)('$name conforms under its waivers', async (house) => {
  expect(await failedRules([house], waiving(house))).toEqual([]);
});

test.for(MISREADINGS)('$name is caught on other data', async (mistake) => {
  expect(await failedRules([mistake], OTHER_DATA, mistake.rule)).not.toEqual([]);
});

// A patch of the plan may clash with the house rule's own.
const ELSEWHERE = MISREADINGS.filter(({ patches }) => patches.every(({ file }) => file !== TRIPLED.patches[0].file));

test.for(ELSEWHERE)('$name is caught beside waived flag waves', async (mistake) => {
  expect(await failedRules([TRIPLED, mistake], waiving(TRIPLED), mistake.rule)).not.toEqual([]);
});
