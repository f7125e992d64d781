import { Given, Then, When, type DataTable } from '@cucumber/cucumber';
import type { Input } from '../../protocol/operations.js';
import { expectEqual, expectThat, show } from '../support/expect.js';
import { isAbout } from '../support/tables.js';
import type { Scenario } from '../support/world.js';
import { eventsOf, type Event } from './events.js';
import { askOfScene, sceneOf, script, zombiesIn, type Moment } from './scene.js';

type Reporters = Input<'health.snapshot'>['zombies'];

async function record(scenario: Scenario, marker: number, zombies: Reporters): Promise<void> {
  sceneOf(scenario).fraction ??= 0.75;
  await askOfScene(scenario, 'health.snapshot', { marker, zombies });
}

/** The seconds from a wave's start to the first later event that fits. */
function secondsInto(scenario: Scenario, wave: number, what: string, fits: (event: Event) => boolean): number {
  const events = eventsOf(scenario);
  const start = events.findIndex((event) => event.event === 'wave-started' && event.wave === wave);
  expectThat(start >= 0, `wave ${wave} to start`, 'no such event');
  const end = events.slice(start + 1).find(fits);
  expectThat(end !== undefined, `${what} in wave ${wave}`, 'no such event');
  return Math.fround(end.time - events[start]!.time);
}

function lengthOf(scenario: Scenario, wave: number): number {
  return secondsInto(scenario, wave, 'an advance', ({ event }) => event === 'wave-started' || event === 'finished');
}

function expectDuring(scenario: Scenario, wave: number, kind: string, expected: number): void {
  const seconds = secondsInto(scenario, wave, kind, (event) => event.event === kind && event.wave === wave);
  expectThat(
    isAbout(seconds, expected),
    `${kind} about ${expected} seconds into wave ${wave}`,
    `${show(seconds)} seconds`,
  );
}

Given("the threshold's fraction is {float}", function (this: Scenario, fraction: number) {
  sceneOf(this).fraction = fraction;
});

Given(
  'a clock for {int} wave(s) of {int} health, with a flag every {int}',
  function (this: Scenario, waveCount: number, initialHealth: number, flagSpacing: number) {
    Object.assign(sceneOf(this), { waveCount, initialHealth, flagSpacing });
  },
);

Given("{moment} the wave's health becomes {int}", function (this: Scenario, moment: Moment, health: number) {
  script(this, moment, { health });
});

Given(
  '{moment} the player turns automatic next-wave {word}',
  function (this: Scenario, moment: Moment, position: string) {
    script(this, moment, { autoNext: position === 'on' });
  },
);

When('the health of wave marker {int} is recorded over:', function (this: Scenario, marker: number, table: DataTable) {
  return record(this, marker, zombiesIn(table) as Reporters);
});

When('the health of {int} zombies of {int} is recorded', function (this: Scenario, count: number, body: number) {
  return record(
    this,
    0,
    Array.from({ length: count }, () => ({ marker: 0, body })),
  );
});

When('the clock runs for {float} seconds', async function (this: Scenario, until: number) {
  await askOfScene(this, 'clock.run', { until });
});

When('the rush runs for {float} second(s)', async function (this: Scenario, until: number) {
  await askOfScene(this, 'rush.run', { until });
});

Then("the wave's initial health is {int}", function (this: Scenario, total: number) {
  expectEqual("the wave's initial health", this.answer('health.snapshot', 'spawn.wave').total, total);
});

Then('the threshold is {int}', function (this: Scenario, threshold: number) {
  expectEqual('the threshold', this.answer('health.snapshot', 'spawn.wave').threshold, threshold);
});

Then(
  'wave {int} lasts {float} to {float} seconds',
  function (this: Scenario, wave: number, least: number, most: number) {
    const length = lengthOf(this, wave);
    expectThat(
      length >= least && length <= most,
      `wave ${wave} to last ${least} to ${most} seconds`,
      `${show(length)} seconds`,
    );
  },
);

Then('wave {int} lasts about {float} seconds', function (this: Scenario, wave: number, expected: number) {
  const length = lengthOf(this, wave);
  expectThat(isAbout(length, expected), `wave ${wave} to last about ${expected} seconds`, `${show(length)} seconds`);
});

Then(
  'wave {int} is followed by an announcement after about {float} seconds',
  function (this: Scenario, wave: number, seconds: number) {
    expectDuring(this, wave, 'announced', seconds);
  },
);

Then(
  'wave {int} shows the button after about {float} seconds',
  function (this: Scenario, wave: number, seconds: number) {
    expectDuring(this, wave, 'button-shown', seconds);
  },
);

Then('wave {int} shows the button halfway through', function (this: Scenario, wave: number) {
  expectDuring(this, wave, 'button-shown', Math.fround(lengthOf(this, wave) / 2));
});

Then('wave {int} never shows the button', function (this: Scenario, wave: number) {
  const shown = eventsOf(this, 'button-shown').filter((event) => event.wave === wave);
  expectEqual(
    `the times of button-shown in wave ${wave}`,
    shown.map(({ time }) => time),
    [],
  );
});

Then('the clock finishes {float} seconds after its last deadline', function (this: Scenario, seconds: number) {
  const [deadline, finished] = [
    eventsOf(this, 'deadline').at(-1)?.deadline as number,
    eventsOf(this, 'finished')[0]?.time,
  ];
  expectThat(
    finished === deadline + seconds,
    `the clock to finish ${seconds} seconds after its deadline of ${show(deadline)}`,
    `the time ${show(finished)}`,
  );
});
