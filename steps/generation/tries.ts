import { Given, When } from '@cucumber/cucumber';
import type { OperationName } from '../../protocol/operations.js';
import { useAnySeed } from '../draws.js';
import type { Request, Scenario } from '../support/world.js';
import { levelOptions, type World } from './level.js';

// These tapes are constant modulo 2 and 3, the sizes of the designers' ranges, so the order of draws cannot matter.
// Modulo 5 they take every value, so a subset can still be filled. Which end a tape gives rests on RNG-04.
const RANGE_ENDS = [
  [0, 6, 12, 18, 24],
  [5, 11, 17, 23, 29],
];

const trial = (): { tries?: number; globalTapes?: number[][]; anyGenerator: boolean } => ({ anyGenerator: false });

/** Asks once, or once for each try, with new seeds for the streams that the scenario has not fixed. */
export async function askInEachTry<Op extends OperationName>(
  scenario: Scenario,
  op: Op,
  request: Request<Op>,
): Promise<void> {
  const { tries, globalTapes, anyGenerator } = scenario.given(trial);
  if (tries === undefined) return void (await scenario.ask(op, request));
  const fixed = scenario.streams;
  for (let attempt = 0; attempt < tries; attempt++) {
    useAnySeed(scenario, attempt);
    Object.assign(scenario.streams, fixed);
    if (globalTapes) scenario.streams.global = { tape: globalTapes[attempt]!, repeat: true };
    scenario.anyGenerator = anyGenerator;
    await scenario.ask(op, request);
  }
}

Given('{int} tries with any seeds', function (this: Scenario, tries: number) {
  Object.assign(this.given(trial), { tries, anyGenerator: true });
});

Given("{int} tries with the game's generator", function (this: Scenario, tries: number) {
  this.given(trial).tries = tries;
});

Given('a try at each end of every range', function (this: Scenario) {
  Object.assign(this.given(trial), { tries: RANGE_ENDS.length, globalTapes: RANGE_ENDS });
});

When('{word} level {int} is generated in each try', async function (this: Scenario, world: World, level: number) {
  await askInEachTry(this, 'level.generate', { world, level, ...this.given(levelOptions) });
});
