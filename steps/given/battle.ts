import { lookUp, Miswritten } from '../support/errors.js';
import { lacking, type Scenario, type Setup } from '../support/scenario.js';
import { step, steps } from '../support/step.js';
import { zombiesIn, type Table } from '../support/tables.js';

type Wave = NonNullable<Setup['waves']>[number];

const MOST_WAVES = 100;
const EXTRAS = { 'flag zombie': 'flagZombie', music: 'jam', 'plant-food quota': 'plantFood' };

/** Lines that say which wave or action each zombie belongs to, as a list of those. */
export function batchesOf(lines: Record<string, unknown>[], heading: 'wave' | 'action'): Record<string, unknown>[][] {
  const batches: Record<string, unknown>[][] = [];
  for (const { [heading]: number = 1, ...zombie } of lines) {
    if (typeof number !== 'number' || !Number.isInteger(number) || number < 1 || number > MOST_WAVES)
      throw new Miswritten(`each ${heading} in the table must be a whole number from 1 to ${MOST_WAVES}`);
    while (batches.length < number) batches.push([]);
    if (Object.keys(zombie).length > 0) batches[number - 1]!.push(zombie);
  }
  return batches;
}

export function wavesOf({ setup }: Scenario): Wave[] {
  if (!setup.waves) throw lacking('a battle in egypt with the waves:');
  return setup.waves;
}

function waveOf(scenario: Scenario, number: number): Wave {
  const wave = wavesOf(scenario)[number - 1];
  if (!wave) throw new Miswritten(`the battle has no wave ${number}`);
  return wave;
}

export const battleGivens = steps('Given', 'A battle', [
  step(
    'a battle in {word} with the waves:',
    'Each line is one zombie of a wave. A line with nothing but the wave says that it exists.',
    (s, world: string, table: Table) => {
      const batches = batchesOf(zombiesIn(table), 'wave');
      const waves = batches.map((batch) => ({ zombies: batch.map((zombie) => ({ ...zombie, loot: undefined })) }));
      const tags = batches.flatMap((batch, index) =>
        batch.flatMap(({ loot }, zombie) => (loot ? [{ wave: index + 1, zombie, loot }] : [])),
      );
      Object.assign(s.setup, { world, waves, loot: tags.length > 0 ? tags : undefined });
    },
  ),
  step(
    'wave {int} brings the {phrase} {literal}',
    'Gives a wave its flag zombie, its music or its plant-food quota.',
    (s, wave: number, extra: string, value: unknown) => {
      Object.assign(waveOf(s, wave), { [lookUp('part of a wave', extra, EXTRAS)]: value });
    },
  ),
  step(
    'wave {int} brings a(n) {word} in row {int}',
    'Gives a wave a dinosaur.',
    (s, wave: number, type: string, row: number) => {
      (waveOf(s, wave).dinos ??= []).push({ type, row });
    },
  ),
  step(
    'wave {int} opens a(n) {word} portal in row {int}, column {int}',
    'Gives a wave a portal of that family.',
    (s, wave: number, family: string, row: number, column: number) => {
      (waveOf(s, wave).portals ??= []).push({ family, row, column });
    },
  ),
  step(
    'a clock for {int} wave(s) of {int} health, with a flag every {int}',
    'The wave clock alone, with no zombies.',
    (s, waveCount: number, initialHealth: number, flagSpacing: number) => {
      Object.assign(s.setup, { waveCount, initialHealth, flagSpacing });
    },
  ),
  step('the wave clock has finished', 'It has advanced past the final wave. By default it has not.', (s) => {
    s.setup.clockFinished = true;
  }),
]);
