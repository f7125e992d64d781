import type { OperationName } from '../../protocol/operations.js';
import { lookUp } from '../support/errors.js';
import { step, steps } from '../support/step.js';
import type { Range } from '../support/words.js';

const CATALOG: Record<string, OperationName> = {
  world: 'data.world',
  type: 'data.zombie',
  family: 'data.family',
  profile: 'data.profile',
};

const NUMBERS: Record<string, OperationName> = { 'whole number': 'rng.range', float: 'rng.float' };

export const dataWhens = [
  ...steps('When', 'Randomness', [
    step('{int} raw value(s) is/are drawn', 'Draws from the global stream.', (s, count: number) =>
      s.ask('rng.raw', { count }),
    ),
    step('numbers are drawn below {numbers}', 'U(n) for each bound.', (s, bounds: number[]) =>
      s.ask('rng.below', { bounds }),
    ),
    step(
      '{int} {phrase} is/are drawn {bounds}',
      'Whole numbers or floats. Both ends can be drawn.',
      (s, count: number, kind: string, bounds: Partial<Range>) => {
        const op = lookUp('kind of number', kind.replace(/s$/, ''), NUMBERS);
        return s.ask(op, { count, min: bounds.min ?? (op === 'rng.range' ? 0 : undefined), max: bounds.max });
      },
    ),
    step('the list {numbers} is shuffled', 'One shuffle from the library stream.', (s, items: number[]) =>
      s.ask('rng.shuffle', { items }),
    ),
    step(
      '{range} → {range} over levels {range} is interpolated at level {int}',
      "One of a designer's parameters.",
      (s, low: Range, high: Range, levels: Range, level: number) => s.ask('interp.value', { level, levels, low, high }),
    ),
  ]),
  ...steps('When', 'Game data', [
    step('the worlds are looked up', 'The list of standard worlds.', (s) => s.ask('data.worlds')),
    step(
      'the {word} {word} is looked up',
      'A world, a type, a family or a profile, by its name.',
      (s, kind: string, name: string) => s.ask(lookUp('kind of game data', kind, CATALOG), { [kind]: name }),
    ),
    step(
      'the cell at X {float} and Y {float} is looked up',
      'The cell that holds a point.',
      (s, x: number, y: number) => s.ask('lawn.cells', { points: [{ x, y }] }),
    ),
  ]),
];
