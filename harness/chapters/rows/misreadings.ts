import { patch, type Alternative, type Misreading } from '../../diagnose/patch.js';

const ROWS = 'battle/rows.ts';
const FUSED = 'fma(fma(x, 2, 1), 0.75, F(fma(y, 2, 1) * 0.25))';

export const misreadings: Misreading[] = [
  {
    name: 'extent-off-by-one',
    rule: 'ROW-04',
    mistake: 'a tall zombie needs a row of at least its GridExtents.Y',
    cure: 'It needs at least that minus 1.',
    patches: [patch(ROWS, 'const fits = row >=', 'const fits = typeOf(game.catalog, type).ExtentY === 1 || row >')],
  },
  {
    name: 'cannon-in-the-water',
    rule: 'ROW-05',
    mistake: 'the cannon keeps off the planks, as the seagull does',
    cure: 'It uses all five rows.',
    patches: [
      patch(ROWS, "if (type === 'cannon') return true;", "if (type === 'cannon') return !planks.includes(row);"),
    ],
  },
  {
    name: 'spawn-writes-timestamp',
    rule: 'ROW-08',
    mistake: "each choice writes its row's timestamp",
    cure: 'Nothing in ordinary Endless writes it.',
    patches: [
      patch(
        ROWS,
        'recordChoice(history, base, row);',
        'recordChoice(history, base, row); history[row]!.timestamp = board.time;',
      ),
    ],
  },
  {
    name: 'counter-copied-before-raise',
    rule: 'ROW-11',
    mistake: "the chosen row's b takes its a from before the increment",
    cure: 'Raise the counters first, and then copy.',
    patches: [patch(ROWS, 'record.b = record.a;', 'record.b = Math.max(0, record.a - 1);')],
  },
  {
    name: 'rows-without-history',
    rule: 'ROW-12',
    mistake: 'every eligible row is equally likely, whatever was chosen before',
    cure: 'Adjust the weights by the two counters.',
    patches: [patch(ROWS, FUSED, '0')],
  },
  {
    name: 'running-weight-exceeds-draw',
    rule: 'ROW-13',
    mistake: "a row's running weight must exceed the draw, as in a roster",
    cure: 'Use ≥, so that a draw of 0 takes row 0.',
    showsAt: 'inferred',
    patches: [patch(ROWS, 'running >= draw', 'running > draw')],
  },
  {
    name: 'jetpack-avoids-outer-rows',
    rule: 'ROW-06',
    mistake: 'Future keeps the jetpack zombie off rows 0 and 4 too',
    cure: 'Only the disco mech is kept off them.',
    patches: [patch(ROWS, "type === 'disco_mech'", "(type === 'disco_mech' || type === 'future_jetpack')")],
  },
  {
    name: 'mower-writes-timestamp',
    rule: 'ROW-08',
    mistake: "a mower writes its row's timestamp",
    cure: 'Nothing in ordinary Endless writes it.',
    patches: [
      patch(
        'battle/death.ts',
        'zombie.state = state;',
        "zombie.state = state; if (state === 'ZS_MowedDown') board.rows.history[sighting(zombie).row]!.timestamp = board.time;",
      ),
    ],
  },
];

export const alternatives: Alternative[] = [
  {
    name: 'first-repeat-is-middle-row',
    rule: 'ROW-02',
    difference: "An action's first instruction repeats row 2.",
    patches: [patch(ROWS, 'let previous = 0', 'let previous = 2')],
  },
  {
    name: 'algebraic-row-weights',
    rule: 'ROW-10',
    difference: 'The adjustment is computed by its algebraic form, in doubles.',
    patches: [patch(ROWS, FUSED, 'p * (1.5 * a + 0.25 * b + 1.75) - 1')],
  },
  {
    name: 'row-totals-in-doubles',
    rule: 'ROW-14',
    difference: 'The totals of the row weights are added in doubles.',
    patches: [patch(ROWS, 'F(sum + weight)', 'sum + weight')],
  },
  {
    name: 'only-walkers-on-planks',
    rule: 'ROW-16',
    difference: "In Pirate, a type that is not one of that world's basic walkers may use any row.",
    patches: [
      patch(
        ROWS,
        'return planks.includes(row);',
        'return planks.includes(row) || !/^pirate(_armor.|_flag)?$/.test(type);',
      ),
    ],
  },
];
