import { patch, type Alternative, type Misreading } from '../../diagnose/patch.js';

const STEAM = 'generation/steam.ts';
const STEAM_GROWTH =
  'interpolate({ rule, name, levels: range(1, 100), low: range(from), high: range(to) }, level, global)';

export const misreadings: Misreading[] = [
  {
    name: 'holes-one-level-late',
    rule: 'STEAM-01',
    mistake: "Steam's growth is measured as (level − 1) / 100",
    cure: 'Levels 1..100 are 99 steps apart.',
    breaksLevels: true,
    patches: [patch(STEAM, 'range(1, 100)', 'range(1, 101)')],
  },
  {
    name: 'pipe-count-rounded',
    rule: 'STEAM-02',
    mistake: 'the number of pipes is rounded to the nearest',
    cure: 'Round it down.',
    breaksLevels: true,
    patches: [patch(STEAM, 'length: pipeCount', 'length: Math.round((5 * Math.min(level - 1, 99)) / 99)')],
  },
  {
    name: 'holes-from-top-row',
    rule: 'STEAM-03',
    mistake: 'smoke holes start in row 0, as pipes do',
    cure: 'The first hole is in row 1.',
    breaksLevels: true,
    patches: [patch(STEAM, 'row: index + 1', 'row: index')],
  },
  {
    name: 'smoke-starts-sooner',
    rule: 'STEAM-04',
    mistake: "the smoke's start time falls from 30 to 15 seconds, as the names of the Min and Max fields suggest",
    cure: 'It rises from 15 to 30.',
    breaksLevels: true,
    patches: [patch(STEAM, '15, 30)', '30, 15)')],
  },
];

export const alternatives: Alternative[] = [
  {
    name: 'steam-without-draws',
    rule: 'STEAM-06',
    difference: "Steam's values take no draws, and its times and damage keep their fractions.",
    patches: [patch(STEAM, STEAM_GROWTH, 'Math.fround(from + ((to - from) * Math.min(level - 1, 99)) / 99)')],
  },
  {
    name: 'steam-after-loot',
    rule: 'STEAM-07',
    difference: 'Steam is set up after loot is planned.',
    patches: [
      patch(
        'generation/generate.ts',
        'runDesigner(result, streams);',
        "if (world !== 'steam') runDesigner(result, streams);",
      ),
      patch(
        'generation/generate.ts',
        'return result;',
        "if (world === 'steam') runDesigner(result, streams); return result;",
      ),
    ],
  },
];
