import seedrandom from 'seedrandom';
import type { StreamName, StreamSource } from '../../protocol/operations.js';
import { lookUp, Miswritten } from '../support/errors.js';
import type { Scenario, Sources, Try } from '../support/scenario.js';
import { step, steps, times } from '../support/step.js';
import { STREAMS } from '../support/words.js';

// These tapes are constant modulo 2 and 3, the sizes of the designers' ranges, so the order of draws cannot matter.
// Modulo 5 they take every value, so a subset can still be filled. Which end a tape gives rests on RNG-04.
const RANGE_ENDS = [
  [0, 6, 12, 18, 24],
  [5, 11, 17, 23, 29],
];

function sources(names: readonly StreamName[], source: (index: number) => StreamSource): Sources {
  return Object.fromEntries(names.map((name, index) => [name, source(index)]));
}

const seedsOfTry = (attempt: number): Sources =>
  sources(STREAMS, (index) => ({ seed: 1 + index + STREAMS.length * attempt }));

function arbitraryTape(index: number): StreamSource {
  const random = seedrandom(`${index}`);
  return { tape: Array.from({ length: 97 }, () => random.int32() >>> 1), repeat: true };
}

export function setTries(scenario: Scenario, tries: Try[]): void {
  if (scenario.tries) throw new Miswritten('a scenario can have only one step that sets its tries');
  if (tries.length === 0) throw new Miswritten('a scenario needs at least one try');
  scenario.tries = tries;
}

export const drawGivens = steps('Given', 'Draws', [
  step('any seed', 'The scenario holds whatever is drawn, so it judges any generator.', (s) => {
    const { accepts } = s.host.subject.hello;
    // What holds whatever the draws holds on a tape too, so a subject that takes no seeds is judged all the same.
    const needsTapes = !accepts.includes('seed') && accepts.includes('tape');
    Object.assign(s.streams, needsTapes ? sources(STREAMS, arbitraryTape) : seedsOfTry(0));
    s.anyGenerator = true;
  }),
  step('{streams} has seed {int}', "Seeds the game's generator.", (s, names: StreamName[], seed: number) => {
    for (const name of names) s.streams[name] = { seed };
  }),
  step(
    'the {stream} stream has seed {int} and has given {int} value(s)',
    'Takes a seeded stream up after some draws.',
    (s, name: StreamName, seed: number, skip: number) => {
      s.streams[name] = { seed, skip };
    },
  ),
  step(
    'every {draw} is {int}',
    'One stream, or all, gives this raw value for ever.',
    (s, names: StreamName[], raw: number) => {
      for (const name of names) s.streams[name] = { tape: [raw], repeat: true };
    },
  ),
  step(
    'the {stream} draws are {numbers}',
    'Raw values that must not run out.',
    (s, name: StreamName, tape: number[]) => {
      s.streams[name] = { tape };
    },
  ),
  step('the {stream} draws repeat {numbers}', 'Raw values that loop.', (s, name: StreamName, tape: number[]) => {
    s.streams[name] = { tape, repeat: true };
  }),
]);

export const tryGivens = steps('Given', 'Tries', [
  step(
    '{int} try/tries with {phrase}',
    'Asks that often with new seeds: "any seeds" judges any generator, and "the game\'s generator" only that one.',
    (s, length: number, generator: string) => {
      s.anyGenerator = lookUp('kind of try', generator, { 'any seeds': true, "the game's generator": false });
      setTries(
        s,
        times(length, (attempt) => ({ seeds: seedsOfTry(attempt) })),
      );
    },
  ),
  step(
    'a try at each end of every range',
    "Two tries, with the designers' ranges at one end and then the other.",
    (s) =>
      setTries(
        s,
        RANGE_ENDS.map((tape, attempt) => ({
          seeds: seedsOfTry(attempt),
          streams: { global: { tape, repeat: true } },
        })),
      ),
  ),
  step(
    'a try for each of the steady {stream} draws {numbers}',
    'In each try, the stream gives one of these raw values for ever.',
    (s, name: StreamName, raws: number[]) =>
      setTries(
        s,
        raws.map((raw) => ({ streams: { [name]: { tape: [raw], repeat: true } } })),
      ),
  ),
  step(
    'a try for each of the {stream} seeds {numbers}',
    'The tries differ in the seed of this stream alone.',
    (s, name: StreamName, seeds: number[]) =>
      setTries(
        s,
        seeds.map((seed) => ({ streams: { [name]: { seed } } })),
      ),
  ),
  step(
    'a try without {phrase}, and one with it',
    'The first try leaves out "loot" or "the rush".',
    (s, what: string) => {
      const [field, value] = lookUp<[string, unknown]>('option', what, {
        loot: ['lootRecords', []],
        'the rush': ['rush', true],
      });
      s.setup[field] ??= value;
      setTries(s, [{ input: { [field]: undefined } }, {}]);
    },
  ),
  step(
    'a try with a {word} at each of X {numbers}',
    'In each try, the board holds one zombie that can lose the level.',
    (s, type: string, xs: number[]) =>
      setTries(
        s,
        xs.map((x) => ({ input: { zombies: [{ type, x, canTriggerWin: true }] } })),
      ),
  ),
]);
