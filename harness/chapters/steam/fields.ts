import type { RuleId } from '../../../engine/rule-id.js';
import type { Aspect } from '../../../protocol/aspects.js';
import type { Draw } from '../../../protocol/operations.js';
import { also, drawCount, field, FIXED } from '../../judge/field.js';
import type { Exceptions, Rules, Spot, Table, Tables } from '../../judge/field.js';
import { chapterOf } from '../../rules/registry.js';

export const aspect: Aspect = 'composition';
export const exceptions: Exceptions = { placement: ['STEAM-03'], timing: ['STEAM-04'], strength: ['STEAM-05'] };

/** Only linear growth is documented, so a value that is not cut down to a whole number differs in what is inferred. */
const grown =
  (rule: RuleId) =>
  ({ expected, actual }: Spot): Rules => [
    rule,
    ...also(Math.abs((actual as number) - (expected as number)) <= 1, 'STEAM-06'),
  ];

const inSteam = { ...FIXED, when: ({ log, expected, actual }: Spot) => expected !== actual || log.some(isSteamDraw) };

const isSteamDraw = ({ rule }: Draw): boolean => chapterOf(rule) === 'steam';

export const STEAM_LAYOUT: Table = [
  field('smokeHoles.#', 'composition', 'the number of smoke holes', 'STEAM-01', inSteam),
  field('pipes.#', 'composition', 'the number of pipes', 'STEAM-02', inSteam),
  [
    field('smokeHoles.*.damage', 'strength', "the {ith} smoke hole's damage", grown('STEAM-05'), FIXED),
    field('smokeHoles.*.startTime', 'timing', "the {ith} smoke hole's start time", grown('STEAM-04'), FIXED),
    field('smokeHoles.*.row', 'placement', "the {ith} smoke hole's row", 'STEAM-03', FIXED),
    field('smokeHoles.*.column', 'placement', "the {ith} smoke hole's column", 'STEAM-03', FIXED),
  ],
  [
    field('pipes.*.damage', 'strength', "the {ith} pipe's damage", grown('STEAM-05'), FIXED),
    field('pipes.*.row', 'placement', "the {ith} pipe's row", 'STEAM-03', FIXED),
    field('pipes.*.entryColumn', 'placement', "the {ith} pipe's entrance", 'STEAM-03', FIXED),
    field('pipes.*.exitColumn', 'placement', "the {ith} pipe's exit", 'STEAM-03', FIXED),
  ],
];

export const tables: Tables<'steam.setup'> = {
  'steam.setup': [...STEAM_LAYOUT, drawCount('global', 'STEAM-06')],
};
