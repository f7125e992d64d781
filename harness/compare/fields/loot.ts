import {
  also,
  drawCount,
  field,
  FIXED,
  oneDrawEach,
  type Spot,
  type SpotOf,
  type Table,
  type Tables,
} from '../field.js';

/** The saved records at `path`. The phase behind a next drop is a draw, and so rests on whatever drew before it. */
export function recordFields<At extends Spot>(path: string, restsOn: (at: At) => string): Table<At> {
  return [
    field(`${path}.#`, 'rewards', 'the number of loot records', 'LOOT-02', FIXED),
    [
      field(`${path}.*.id`, 'rewards', 'the {ith} loot record', 'LOOT-02', FIXED),
      field(`${path}.*.played`, 'rewards', "the {ith} loot record's length played", 'LOOT-03', {
        ...FIXED,
        near: 'inferred',
      }),
      field(
        `${path}.*.nextScheduling`,
        'rewards',
        "the {ith} loot record's next scheduling point",
        'LOOT-03 LOOT-04',
        FIXED,
      ),
      field(
        `${path}.*.nextDrop`,
        'rewards',
        "the {ith} loot record's next drop",
        (at) => `LOOT-03 LOOT-04 RNG-05${restsOn(at)}`,
      ),
    ],
  ];
}

export const loot: Tables<'loot.plan' | 'loot.assign'> = {
  'loot.plan': [
    field('length', 'rewards', "the level's planning units", 'LOOT-01', { ...FIXED, near: 'inferred' }),
    field('emitted.*', 'rewards', 'the {ith} loot emitted', 'LOOT-03 LOOT-04'),
    ...recordFields('records', () => ''),
    drawCount('global', 'LOOT-04'),
  ],
  'loot.assign': [
    field('holders.#', 'rewards', 'the number of loot assigned', 'LOOT-05', FIXED),
    field(
      'holders.*',
      'rewards',
      "the {ith} loot's holder",
      ({ output: { holders }, i }: SpotOf<'loot.assign'>) =>
        `LOOT-05${also(holders.indexOf(holders[i]!) === i, 'LOOT-06')}`,
      oneDrawEach('loot holder'),
    ),
    drawCount('global', 'LOOT-06'),
  ],
};
