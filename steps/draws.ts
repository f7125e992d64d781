import { Given, Then } from '@cucumber/cucumber';
import seedrandom from 'seedrandom';
import type { DrawCounts, StreamName, StreamSource } from '../protocol/operations.js';
import { scenarioSeam } from '../protocol/scenario-host.js';
import { expectEqual, NoAnswer } from './support/expect.js';
import './support/words.js';
import type { Scenario } from './support/world.js';

const STREAMS: readonly StreamName[] = ['designer', 'materializer', 'wave', 'global', 'library'];

function everyStream(source: (index: number) => StreamSource): Record<StreamName, StreamSource> {
  return Object.fromEntries(STREAMS.map((name, index) => [name, source(index)])) as Record<StreamName, StreamSource>;
}

/** A different seed for each stream and each `attempt`, for a scenario that holds whatever the draws. */
export function useAnySeed(scenario: Scenario, attempt = 0): void {
  scenario.anyGenerator = true;
  scenario.streams = everyStream((index) => ({ seed: 1 + index + STREAMS.length * attempt }));
}

/** A subject may leave its counts out, and a scenario about them is then unsupported. */
export function drawsFrom({ draws }: { draws?: DrawCounts }, stream: StreamName): number {
  const count = draws?.[stream];
  if (count === undefined)
    throw new NoAnswer({ verdict: 'unsupported', message: 'needs the draw counts in the reply' });
  return count;
}

// What holds whatever the draws holds on a tape too, so a subject that takes no seeds is judged all the same.
Given('any seed', function (this: Scenario) {
  useAnySeed(this);
  const { accepts } = scenarioSeam.host!.subject.hello;
  if (accepts.includes('seed') || !accepts.includes('tape')) return;
  this.streams = everyStream((index) => {
    const random = seedrandom(`${index}`);
    return { tape: Array.from({ length: 97 }, () => random.int32() >>> 1), repeat: true };
  });
});

Given('any fair generator', function (this: Scenario) {
  useAnySeed(this);
});

Given('every stream has seed {int}', function (this: Scenario, seed: number) {
  this.streams = everyStream(() => ({ seed }));
});

Given('the {stream} stream has seed {int}', function (this: Scenario, stream: StreamName, seed: number) {
  this.streams[stream] = { seed };
});

Given(
  'the {stream} stream has seed {int} and has given {int} value(s)',
  function (this: Scenario, stream: StreamName, seed: number, skip: number) {
    this.streams[stream] = { seed, skip };
  },
);

Given('every draw is {int}', function (this: Scenario, value: number) {
  this.streams = everyStream(() => ({ tape: [value], repeat: true }));
});

Given('every {stream} draw is {int}', function (this: Scenario, stream: StreamName, value: number) {
  this.streams[stream] = { tape: [value], repeat: true };
});

Given('the {stream} draws are {numbers}', function (this: Scenario, stream: StreamName, tape: number[]) {
  this.streams[stream] = { tape };
});

Given('the {stream} draws repeat {numbers}', function (this: Scenario, stream: StreamName, tape: number[]) {
  this.streams[stream] = { tape, repeat: true };
});

Then('the {stream} stream gave {int} value(s)', function (this: Scenario, stream: StreamName, count: number) {
  expectEqual(`values drawn from ${stream}`, drawsFrom(this.answer(), stream), count);
});
