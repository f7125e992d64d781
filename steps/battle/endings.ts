import { Given, Then, When } from '@cucumber/cucumber';
import type { Input } from '../../protocol/operations.js';
import { expectAbout, expectEqual, expectInAnyOrder, expectThat, nth, show } from '../support/expect.js';
import type { Scenario } from '../support/world.js';
import { askOfScene, sceneOf } from './scene.js';

/** Exact in float32, and smaller than any difference between two readings. */
const JUST_BEFORE = 0.25;

const probed = (): { positions: number[] } => ({ positions: [] });

Given('a portal stands with {names} left in its queue', function (this: Scenario, queue: string[]) {
  sceneOf(this).portals = [{ queue }];
});

Given('the player starts the run with no loot records', function (this: Scenario) {
  sceneOf(this).lootRecords = [];
});

When('completion checks are run that would give {names}', async function (this: Scenario, results: string[]) {
  await this.ask('victory.checks', { checks: results.map((result) => result === 'yes') });
});

When(
  /^victory is checked (after the clock has finished|while the clock is running)$/,
  async function (this: Scenario, when: string) {
    await askOfScene(this, 'victory.check', { clockFinished: when.startsWith('after') });
  },
);

When('loss is checked', async function (this: Scenario) {
  await askOfScene(this, 'loss.check');
});

When(
  'loss is checked at each of X {numbers}, and just before it',
  async function (this: Scenario, positions: number[]) {
    this.given(probed).positions = positions;
    for (const x of positions.flatMap((x) => [x, x + JUST_BEFORE])) {
      await askOfScene(this, 'loss.check', { zombies: [{ type: 'mummy', x, canTriggerWin: true }] });
    }
  },
);

When(
  "a level is won with a stored progress of {int}, and the server's reply is {literal}",
  async function (this: Scenario, progress: number, reply: number | null) {
    await this.ask('progress.next', { progress, reply });
  },
);

When(
  "{word} is played from a stored progress of {int}, and the server's replies are {numbers}",
  async function (this: Scenario, world: Input<'progress.run'>['world'], progress: number, replies: number[]) {
    await askOfScene(this, 'progress.run', { world, progress, replies });
  },
);

Then(
  '{int} of them ran, and whether the level is won is {literal}',
  function (this: Scenario, ran: number, won: boolean) {
    expectEqual('the checks', this.answer('victory.checks'), { won, ran });
  },
);

Then(/^the level is (won|not won)$/, function (this: Scenario, outcome: string) {
  expectEqual('the level', this.answer('victory.check').won ? 'won' : 'not won', outcome);
});

Then('the zombies that block are number {numbers}', function (this: Scenario, numbers: number[]) {
  const { blocking, clear, won } = this.answer('victory.check');
  expectInAnyOrder(
    'the zombies that block, counted from 1',
    blocking.map((index) => index + 1),
    numbers,
  );
  expectEqual('the board', { clear, won }, { clear: false, won: false });
});

Then('whether the level is lost is {literal}', function (this: Scenario, lost: boolean) {
  expectEqual('whether the level is lost', this.answer('loss.check').lost, lost);
});

Then('the boundary is at one of them', function (this: Scenario) {
  const { positions } = this.given(probed);
  const lost = this.answers('loss.check').map((answer) => answer.lost);
  const lostAt = positions.flatMap((x) => [x, x + JUST_BEFORE]).filter((_, index) => lost[index]);
  const holds = positions.some((x) => lostAt.includes(x) && !lostAt.includes(x + JUST_BEFORE));
  expectThat(
    holds,
    `a loss at X ${positions.join(' or ')}, and none ${JUST_BEFORE} to its right`,
    `a loss at X: ${show(lostAt)}`,
  );
});

Then(
  'the stored progress is {int}, and the next level is {literal}',
  function (this: Scenario, progress: number, nextLevel: number | null) {
    const answer = this.answer('progress.next');
    expectEqual('the stored progress', answer.progress, progress);
    expectEqual('the next level', answer.nextLevel, nextLevel);
  },
);

Then(
  'the levels played are {numbers}, the stored progress is {int}, and the run ends with {word}',
  function (this: Scenario, levels: number[], progress: number, end: string) {
    const run = this.answer('progress.run');
    expectEqual<object>(
      'the run',
      { levels: run.levels.map(({ level }) => level), progress: run.progress, end: run.end },
      { levels, progress, end },
    );
  },
);

Then('all {int} levels gave their zombies the same rows', function (this: Scenario, count: number) {
  const { levels } = this.answer('progress.run');
  const first = nth('level', levels, 1).rows;
  expectThat(first.length > 0, 'zombies in the first level', 'none');
  for (let number = 2; number <= count; number++)
    expectEqual(`the rows of play ${number}`, nth('level', levels, number).rows, first);
});

Then('the first level gave {int} zombies a row', function (this: Scenario, count: number) {
  expectEqual('the rows given', nth('level', this.answer('progress.run').levels, 1).rows.length, count);
});

Then('after each level the loot records have played {numbers} units', function (this: Scenario, lengths: number[]) {
  lengths.forEach((length, index) => {
    const { lootRecords = [] } = nth('level', this.answer('progress.run').levels, index + 1);
    expectAbout(`the length played after level ${index + 1}`, nth('loot record', lootRecords, 1).played, length);
  });
});
