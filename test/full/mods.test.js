import { expect, test } from 'vitest';
import { suiteOf } from '../../dist/harness/check/check.js';
import { checkSubject } from '../../dist/harness/check/run.js';
import { MISREADINGS } from '../../dist/harness/diagnose/catalog.js';
import { ruleById } from '../../dist/harness/rules/look-up.js';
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
async function failedRules(changes, mod, { rule, require = 'documented' } = {}) {
  const subject = referenceSubject(loadEngine(changes.flatMap(({ patches }) => patches)));
  const suite = await suiteOf({ rules: rule && new Set([rule]) });
  return (await checkSubject(subject, { suite, mod, require, isReference: true })).results.fixFirst;
}

test.for(HOUSE_RULES)('$name conforms under its waivers', async (house) => {
  expect(await failedRules([house], waiving(house))).toEqual([]);
});

// The gameplay profile has a row for every zombie level, so none is past the end of its table.
const SHOWING = MISREADINGS.filter(({ name }) => name !== 'last-stats-row-repeated');

test.for(SHOWING)('$name is caught on other data', async (mistake) => {
  expect(await failedRules([mistake], OTHER_DATA, { rule: mistake.rule, require: 'assumed' })).not.toEqual([]);
});

// Those that are left out change the very line that the house rule does.
const IN_GENERATION = MISREADINGS.filter(
  ({ name, rule }) =>
    ruleById(rule).file.includes('/generation/') &&
    !TRIPLED.waived.includes(rule) &&
    name !== 'multiplier-applied-twice',
);

test.for(IN_GENERATION)('$name is caught beside waived flag waves', async (mistake) => {
  expect(await failedRules([TRIPLED, mistake], waiving(TRIPLED), { rule: mistake.rule })).not.toEqual([]);
});

test('waves that always last 20 seconds are caught beside a waived countdown', async () => {
  const house = HOUSE_RULES.find(({ name }) => name === 'a longer countdown');
  const mistake = MISREADINGS.find(({ name }) => name === 'interval-always-twenty');
  const subject = referenceSubject(loadEngine([...house.patches, ...mistake.patches]));
  const suite = await suiteOf({ operations: new Set(['battle.run']), rules: new Set(['CLOCK-02']) });
  const { results } = await checkSubject(subject, {
    suite,
    mod: waiving(house),
    require: 'documented',
    isReference: true,
  });
  expect(results.cases.find(({ id }) => id === 'drill.CLOCK-02.deadlines+wave-interval').verdict).toBe('failed');
});
