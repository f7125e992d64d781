import { When } from '@cucumber/cucumber';
import type { Input, Output } from '../../protocol/operations.js';
import { useAnySeed } from '../draws.js';
import { Disagreement, expectThat } from '../support/expect.js';
import type { Scenario } from '../support/world.js';

export type Level = Output<'level.generate'>;
export type World = Input<'level.generate'>['world'];

/** What Given steps add to a request for a level: `scenario.given(levelOptions)`. */
export const levelOptions = (): Pick<Input<'level.generate'>, 'typeOrder' | 'lootRecords'> => ({});

/** Checks each level that the scenario generated, and says which of several disagreed. */
export function inEveryLevel(scenario: Scenario, check: (level: Level) => void): void {
  const levels = scenario.answers('level.generate');
  for (const [index, level] of levels.entries()) {
    try {
      check(level);
    } catch (error) {
      if (levels.length === 1 || !(error instanceof Disagreement)) throw error;
      throw new Disagreement(error.expected, `${error.actual} (in try ${index + 1} of ${levels.length})`);
    }
  }
}

async function generate(scenario: Scenario, world: World, level: number): Promise<void> {
  await scenario.ask('level.generate', { world, level, ...scenario.given(levelOptions) });
}

When('{word} level {int} is generated', async function (this: Scenario, world: World, level: number) {
  await generate(this, world, level);
});

When(
  '{word} level {int} is generated from any {int} seeds',
  async function (this: Scenario, world: World, level: number, tries: number) {
    for (let attempt = 0; attempt < tries; attempt++) {
      useAnySeed(this, attempt);
      await generate(this, world, level);
    }
  },
);

/** All of a level's instructions, of which there must be some. */
export function instructionsOf({ waves }: Level): Level['waves'][number]['zombies'] {
  const instructions = waves.flatMap((wave) => wave.zombies);
  expectThat(instructions.length > 0, 'a level with zombies', 'none in any wave');
  return instructions;
}
