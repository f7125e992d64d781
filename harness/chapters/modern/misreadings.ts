import { patch, type Alternative, type Misreading } from '../../diagnose/patch.js';

const MODERN = 'generation/modern.ts';
const DROPPED = 'for (const parameter of DROPPED) interpolate(parameter, level, global);';
const COLUMN = 'const column = interpolate(PORTAL_COLUMN, level, global);';

export const misreadings: Misreading[] = [
  {
    name: 'families-with-replacement',
    rule: 'MODERN-01',
    mistake: 'a family can be picked for the subset twice',
    cure: 'Remove each pick from the list.',
    patches: [patch(MODERN, '...left.splice(index, 1)', 'left[index]!')],
  },
  {
    name: 'portal-column-player-facing',
    rule: 'MODERN-03',
    mistake: "a portal's column is taken for a one-based number, so it stands one column too far left",
    cure: 'Columns are zero-based: 8 is the rightmost.',
    breaksLevels: true,
    patches: [patch(MODERN, 'return { row, column };', 'return { row, column: column - 1 };')],
  },
  {
    name: 'portal-rows-with-replacement',
    rule: 'MODERN-04',
    mistake: 'each portal draws among all five rows',
    cure: 'Take each row out of the list.',
    breaksLevels: true,
    patches: [
      patch(
        MODERN,
        "drawEventRows(rowsLeft, count, designer, 'MODERN-04')",
        "Array.from({ length: count }, () => pick(designer, [0, 1, 2, 3, 4], 'MODERN-04', 'row'))",
      ),
    ],
  },
  {
    name: 'portal-rows-from-global',
    rule: 'MODERN-05',
    mistake: "the portals' rows are drawn from global, as the dinosaurs' are",
    cure: 'Draw rows and families from designer.',
    patches: [patch(MODERN, 'count, designer,', 'count, global,')],
  },
  {
    name: 'dropped-values-not-drawn',
    rule: 'MODERN-06',
    mistake: 'the three unused values of a portal take no draws',
    cure: 'Interpolate them, then drop them.',
    patches: [patch(MODERN, DROPPED, '')],
  },
  {
    name: 'constant-value-not-drawn',
    rule: 'MODERN-06',
    mistake: "a portal's list start, which is always 0, takes no draws",
    cure: 'Interpolate all three values, at two draws each.',
    patches: [patch(MODERN, 'of DROPPED)', 'of DROPPED.filter(({ high }) => high.max > 0))')],
  },
  {
    name: 'always-the-first-families',
    rule: 'MODERN-01',
    mistake: 'the subset is always the first families of the list',
    cure: 'Draw each of them.',
    patches: [patch(MODERN, 'left.splice(index, 1)', 'left.splice(0, 1)')],
  },
];

export const alternatives: Alternative[] = [
  {
    name: 'families-from-the-front',
    rule: 'MODERN-07',
    difference: 'Small draws select the front of the list of families.',
    patches: [patch(MODERN, 'left.splice(index, 1)', 'left.splice(left.length - 1 - index, 1)')],
  },
  {
    name: 'column-after-dropped-values',
    rule: 'MODERN-08',
    difference: 'A portal draws its column after the three dropped values.',
    patches: [patch(MODERN, COLUMN + DROPPED, DROPPED + COLUMN)],
  },
  {
    name: 'portal-rows-fresh-each-event',
    rule: 'MODERN-08',
    difference: 'The list of portal rows is refilled for every event.',
    patches: [patch(MODERN, 'drawEventRows(rowsLeft,', 'drawEventRows([],')],
  },
  {
    name: 'families-in-alphabetical-order',
    rule: 'MODERN-09',
    difference: 'The list of families is in alphabetical order.',
    patches: [patch(MODERN, '[...FAMILY_NAMES]', '[...FAMILY_NAMES].sort()')],
  },
];
