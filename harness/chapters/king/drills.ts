import { ROWS } from '../../../engine/data/lawn.js';
import {
  battle,
  drill,
  drillsOf,
  FEW_DRAWS,
  FIRST_WAVE,
  inTurn,
  MOST_WAVES,
  times,
  zombies,
  type Drill,
  type Exercise,
  type Script,
  inEveryWave,
} from '../../drills/drill.js';
import { FREE_ROWS } from './distributions.js';

const [KING, FISHERMAN] = ['dark_king', 'beach_fisherman'];
const inRows = (type: string, ...rows: number[]) => ({ zombies: rows.map((row) => ({ type, row })) });
/** Each wave finds the board empty again. */
const FLEETING = { lifetime: 1, animations: { death: 0 }, until: 100 };
/** A wave whose only counted zombie dies ends after four seconds, and leaves the others standing. */
const hurried = (wave: number) => ({ wave, after: 1, zombie: `${wave}.1`, kill: true as const });
const withGiants = ({ zombies: own }: ReturnType<typeof inRows>) => ({
  zombies: [{ type: 'dark_gargantuar_danger', level: 5 }, ...own],
});

/** A giant keeps each wave going until its newcomers have been gone for longer than any death animation. */
function oneAtATime(world: string, newcomers: (row: number) => ReturnType<typeof inRows>): Exercise {
  const waves = times(MOST_WAVES, (place) => withGiants(newcomers(inTurn(ROWS, place))));
  const kills = (wave: number): Script =>
    waves[wave - 1]!.zombies.slice(1).map((_, place) => ({ after: 1, zombie: `${wave}.${place + 2}`, kill: true }));
  return battle(waves, {
    world,
    script: inEveryWave(MOST_WAVES, kills),
    lifetime: 13,
    animations: { death: 0 },
    until: 240,
  });
}

export const drills: Drill[] = [
  drill(
    'KING-01',
    'free-rows',
    'A King leaves its own row for any free one',
    () => times(5, () => oneAtATime('dark', (row) => inRows(KING, row))),
    FREE_ROWS,
  ),
  drill(
    'KING-02',
    'free-rows',
    'A Fisherman keeps a free row, and leaves a taken one for any other',
    () => times(5, () => oneAtATime('beach', (row) => inRows(FISHERMAN, row, row))),
    FREE_ROWS,
  ),
  drill('KING-02', 'classes', 'Kings and Fishermen do not mind one another, nor anybody else', () => [
    battle(
      [
        {
          zombies: [
            ...inRows('mummy', ...ROWS).zombies,
            ...inRows(FISHERMAN, ...ROWS).zombies,
            ...inRows(KING, 0).zombies,
          ],
        },
        {},
      ],
      { until: FIRST_WAVE },
    ),
  ]),
  drill('KING-03', 'batch', 'The rest of the batch holds its rows before it is placed', () =>
    [KING, FISHERMAN].map((type) =>
      battle(
        times(10, (place) =>
          inRows(type, ...[0, 0, 1, 2, 3].slice(type === KING ? 1 : 0).map((row) => (row + place) % ROWS.length)),
        ),
        FLEETING,
      ),
    ),
  ),
  drill('KING-04', 'the-dead', 'The dead hold their rows until they are erased, and no longer', () =>
    [KING, FISHERMAN].flatMap((type) =>
      [60, 0].map((death) =>
        battle(
          times(8, (place) => inRows(type, place % 2)),
          { lifetime: 1, animations: { death }, until: 80 },
        ),
      ),
    ),
  ),
  drill(
    'KING-06',
    'no-row-left',
    'With no row left a King dies and a Fisherman is removed, and nobody is evicted',
    () =>
      [KING, FISHERMAN].map((type) =>
        battle(
          times(9, (place) => withGiants(inRows(type, inTurn(ROWS, 2 * place)))),
          { script: times(9, (place) => hurried(place + 1)), until: 60 },
        ),
      ),
  ),
  drill('KING-07', 'loot', 'A rejected zombie still drops what it carries', () =>
    [KING, FISHERMAN].map((type) =>
      battle(
        [
          {
            zombies: zombies(...times(8, () => type)).zombies.map((one, place) => ({
              ...one,
              row: inTurn(ROWS, place),
              lootCode: 1,
            })),
            plantFood: 8,
          },
          {},
        ],
        { until: 16 },
      ),
    ),
  ),

  drillsOf('king.place')(
    'KING-01',
    'free-rows-alone',
    'The placement alone takes any free row',
    () => times(FEW_DRAWS, (place) => ({ type: KING, row: inTurn(ROWS, place) })),
    FREE_ROWS,
  ),
];
