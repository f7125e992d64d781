import { interpolate, range } from '../../../engine/generation/interpolation.js';
import { openStream } from '../../../engine/random/stream.js';
import { also, drawCount, drawsFor, field, FIXED, type Spot, type SpotOf, type Table, type Tables } from '../field.js';
import { DESIGNER_ORDER, eventWave, inEvent, subsetFields } from './jam.js';

export const DINO_ORDER = `DINO-06 ${DESIGNER_ORDER}`;
export const MODERN_ORDER = `MODERN-08 ${DESIGNER_ORDER}`;
export const FAMILY_ORDER = 'MODERN-07 MODERN-09';

/** Which endpoints a draw gives is only inferred. What the least and the greatest of them give is documented. */
function interpolationRules({ input: { level, levels, low, high }, actual }: SpotOf<'interp.value'>): string {
  const [least, most] = (['min', 'max'] as const).map((end) => {
    const ends = { rule: 'INTERP-01', name: 'endpoint', levels, low: range(low[end]), high: range(high[end]) } as const;
    return interpolate(ends, level, openStream('global', { tape: [0, 0] }));
  }) as [number, number];
  const isPossible = least <= (actual as number) && (actual as number) <= most;
  return `INTERP-01${also(least < most && isPossible, 'INTERP-04 RNG-04')}`;
}

/** Only linear growth is documented, so a value that is not cut down to a whole number differs in what is inferred. */
const grown =
  (rule: string) =>
  ({ expected, actual }: Spot): string =>
    rule + also(Math.abs((actual as number) - (expected as number)) <= 1, 'STEAM-06');

const inSteam = { ...FIXED, when: ({ log, expected, actual }: Spot) => expected !== actual || log.some(isSteamDraw) };
const isSteamDraw = ({ rule }: { rule: string }): boolean => rule.startsWith('STEAM');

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

export const designers: Tables<
  'interp.value' | 'dino.rows' | 'dino.plan' | 'modern.families' | 'modern.plan' | 'steam.setup'
> = {
  'interp.value': [
    drawCount('global', 'INTERP-02'),
    field('value', 'composition', 'the value', interpolationRules, { decidedBy: ({ log }) => log }),
  ],
  'dino.rows': [
    field('rows.#', 'composition', 'the number of events', 'DINO-04'),
    [
      field('rows.*.#', 'composition', "the {ith} event's number of rows", 'DINO-04'),
      field('rows.*.*', 'placement', "the {ith} event's {jth} row", 'DINO-04 DINO-06', {
        decidedBy: ({ log, oracle, i, j }) => [log[oracle.rows.slice(0, i).flat().length + j]],
      }),
    ],
    drawCount('global', 'DINO-06'),
  ],
  'dino.plan': [
    ...subsetFields('DINO-01', `DINO-01 ${DINO_ORDER}`),
    [
      eventWave(`DINO-02 ${DINO_ORDER}`),
      field(
        'events.*.type',
        'composition',
        "the {ith} event's type",
        `DINO-03 ${DINO_ORDER}`,
        inEvent('dinosaur type'),
      ),
      field(
        'events.*.rows.#',
        'composition',
        "the {ith} event's number of dinosaurs",
        `DINO-03 ${DINO_ORDER}`,
        inEvent('dinosaur count'),
      ),
      field('events.*.rows.*', 'placement', "the {ith} event's {jth} row", `DINO-04 ${DINO_ORDER}`, inEvent('row')),
    ],
    drawCount('global', DINO_ORDER),
  ],
  'modern.families': [...subsetFields('MODERN-01', FAMILY_ORDER), drawCount('designer', 'MODERN-07')],
  'modern.plan': [
    ...subsetFields('MODERN-01', FAMILY_ORDER),
    [
      eventWave(`MODERN-02 ${MODERN_ORDER}`),
      field(
        'events.*.family',
        'composition',
        "the {ith} event's family",
        `MODERN-03 ${MODERN_ORDER} ${FAMILY_ORDER}`,
        inEvent('portal family'),
      ),
      field(
        'events.*.portals.#',
        'composition',
        "the {ith} event's number of portals",
        `MODERN-03 ${MODERN_ORDER}`,
        inEvent('portal count'),
      ),
      field(
        'events.*.portals.*.row',
        'placement',
        "the {ith} event, {jth} portal's row",
        `MODERN-04 ${MODERN_ORDER}`,
        inEvent('row'),
      ),
      field(
        'events.*.portals.*.column',
        'placement',
        "the {ith} event, {jth} portal's column",
        `MODERN-03 ${MODERN_ORDER}`,
        {
          decidedBy: (at) => columnDraws(at, at.oracle.events[at.i]?.wave ?? 0),
        },
      ),
    ],
    drawCount('designer', `MODERN-05 ${MODERN_ORDER}`),
    drawCount('global', `MODERN-06 ${MODERN_ORDER}`),
  ],
  'steam.setup': [...STEAM_LAYOUT, drawCount('global', 'STEAM-06')],
};

export function columnDraws(at: Spot, wave: number): Spot['log'] {
  return drawsFor(at, 'portal column', wave).slice(2 * at.j, 2 * at.j + 2);
}
