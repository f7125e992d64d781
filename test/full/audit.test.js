import { expect, test } from 'vitest';
import { gameWith } from '../../dist/engine/data/game.js';
import { inspect, inspectLevel } from '../../dist/harness/chapters/inspect.js';
import { ALTERNATIVES, MISREADINGS } from '../../dist/harness/diagnose/catalog.js';
import { loadEngine } from '../support/engines.js';
import { execute } from '../../dist/protocol/execute.js';
import { accusations, audit, foreignSubject, WRONG_ENGINES, wrongSubject } from '../support/audit.js';
import { asInGameFile, levelRequests } from '../support/levels.js';

/** How many default audits, with seeds from 1 on, make an accusation that `counts`. */
async function runsThatAccuse(subject, runs, counts) {
  let accusing = 0;
  for (let seed = 1; seed <= runs; seed++) if (accusations(await audit(subject, { seed })).some(counts)) accusing++;
  return accusing;
}

test('100,000 reference levels have no finding, whole or as a game file shows them', () => {
  const findings = [];
  let lootRecords = [];
  for (const request of levelRequests(100_000, 'calibration')) {
    const input = { ...request, lootRecords };
    const level = execute('level.generate', input);
    findings.push(...inspect('level.generate', input, level).findings);
    findings.push(...inspectLevel({ ...gameWith(input), shown: asInGameFile(level) }).seen.findings);
    ({ lootRecords } = level);
  }
  expect(findings).toEqual([]);
});

test('the reference engine on seedrandom is accused in at most 1 of 500 default runs', async ({ annotate }) => {
  const accused = await runsThatAccuse(foreignSubject(), 500, () => true);
  await annotate(`accused in ${accused} of 500`);
  expect(accused).toBeLessThanOrEqual(1);
});

test.for(WRONG_ENGINES)('$name is caught in at least 95 of 100 default runs', async (wrong, { annotate }) => {
  const caught = await runsThatAccuse(wrongSubject(wrong), 100, (rule) => rule === wrong.rule);
  await annotate(`caught in ${caught} of 100`);
  expect(caught).toBeGreaterThanOrEqual(95);
});

const isSampled = ({ patches }) => patches.some(({ file }) => /^(generation|random)\/|^battle\/rows/.test(file));

test.for(ALTERNATIVES.filter(isSampled))('the alternative $name passes a default audit', async ({ patches }) => {
  const cases = await audit(foreignSubject(loadEngine(patches)));
  expect(cases.filter(({ verdict }) => verdict === 'failed' || verdict === 'errored')).toEqual([]);
});

test.for(MISREADINGS.filter(({ breaksLevels }) => breaksLevels))(
  'the misreading $name fails a default audit',
  async ({ patches }) => {
    const cases = await audit(foreignSubject(loadEngine(patches), ['level.generate']));
    expect(cases.some(({ verdict }) => verdict === 'failed')).toBe(true);
  },
);
