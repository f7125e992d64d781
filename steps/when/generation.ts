import type { OperationName } from '../../protocol/operations.js';
import { lookUp } from '../support/errors.js';
import { lacking } from '../support/scenario.js';
import { step, steps, times } from '../support/step.js';

type Level = { world?: string; level: number };

const PARTS: Record<string, OperationName> = {
  waves: 'plan.waves',
  'plant food': 'food.plan',
  types: 'roster.select',
  'zombie levels': 'strength.request',
  music: 'jam.music',
  'Steam board': 'steam.setup',
};

const PARTS_OVER_WAVES: Record<string, OperationName> = {
  extras: 'roster.extras',
  dinosaurs: 'dino.plan',
  portals: 'modern.plan',
};

export const generationWhens = steps('When', 'Generation', [
  step('{level} is generated', 'A whole level of a world.', (s, level: Level) => s.ask('level.generate', level)),
  step(
    'the {phrase} of {level} is/are planned',
    'One part of a level: its waves, plant food, types, zombie levels, music or Steam board.',
    (s, part: string, level: Level) => s.ask(lookUp('part of a level', part, PARTS), level),
  ),
  step(
    'the {phrase} of {level} are planned over {int} wave(s)',
    "A level's dinosaurs, portals or extras (the wealth zombie and the leader).",
    (s, part: string, level: Level, waveCount: number) =>
      s.ask(lookUp('part of a level', part, PARTS_OVER_WAVES), { ...level, waveCount }),
  ),

  step('a wave of {int} points is filled', 'Spends one budget.', (s, budget: number) =>
    s.ask('roster.fill', { budget }),
  ),
  step(
    'a final wave of {int} points makes its reservations, having seen {names}',
    'Reserves the types that no earlier wave bought.',
    (s, budget: number, bought: string[]) => s.ask('roster.reserve', { budget, bought }),
  ),
  step(
    'level {int} fills waves of {numbers} points',
    'All the rosters of a level.',
    (s, level: number, budgets: number[]) => s.ask('roster.waves', { level, budgets }),
  ),
  step("a leader's type is drawn", "Draws among the level's types.", (s) => s.ask('roster.leader')),

  step(
    '{int} instruction(s) of level {int} get their zombie levels',
    'Draws each one.',
    (s, count: number, level: number) => s.ask('strength.roll', { level, count }),
  ),
  step('a level {int} {word} is made', 'Works out its health and attack.', (s, zombieLevel: number, type: string) =>
    s.ask('strength.stats', { type, zombieLevel }),
  ),
  step(
    'a level {int} {word} bites for {float} second(s)',
    'Works out the damage.',
    (s, zombieLevel: number, type: string, seconds: number) => s.ask('strength.bite', { type, zombieLevel, seconds }),
  ),

  step(
    'a subset of {int} is built from {names}',
    'As Jam and Dinosaur build theirs.',
    (s, size: number, candidates: string[]) => s.ask('subset.pick', { candidates, size }),
  ),
  step(
    'Jam replaces {int} of them with {word}',
    "One event's replacements in the filled wave.",
    (s, count: number, type: string) => s.ask('jam.replace', { type, count }),
  ),
  step(
    'Jam runs at level {int} over {int} such waves',
    'The whole designer, over copies of the filled wave.',
    (s, level: number, length: number) => {
      if (!s.setup.zombies) throw lacking('a wave filled with:');
      return s.ask('jam.apply', { level, waves: times(length, () => s.setup.zombies), zombies: undefined });
    },
  ),
  step('rows are drawn for events of {numbers} dinosaurs', 'The rows of successive events.', (s, counts: number[]) =>
    s.ask('dino.rows', { counts }),
  ),
  step('a subset of {int} portal family/families is chosen', 'As Modern chooses its own.', (s, size: number) =>
    s.ask('modern.families', { size }),
  ),

  step('loot is planned for a level of {int} waves', 'One pass over the loot table.', (s, waveCount: number) =>
    s.ask('loot.plan', { waveCount, records: s.setup.lootRecords, lootRecords: undefined }),
  ),
  step(
    '{int} loot is assigned among instructions that cost {numbers}',
    'Finds its holders.',
    (s, count: number, costs: number[]) => s.ask('loot.assign', { count, costs }),
  ),
]);
