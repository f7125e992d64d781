import type { Aspect } from '../../../protocol/aspects.js';
import type { Draw } from '../../../protocol/operations.js';
import { drawCount, drawsFor, field } from '../../judge/field.js';
import type { Exceptions, Field, InLevel, Options, Rules, Spot, Tables } from '../../judge/field.js';
import {
  DESIGNER_ORDER,
  drawnInWave,
  eventField,
  eventWave,
  inEvent,
  ROW_DRAW,
  scheduled,
  subsetFields,
} from '../interpolation/designer-fields.js';

export const aspect: Aspect = 'composition';
export const exceptions: Exceptions = { timing: ['MODERN-02'], placement: ['MODERN-04'] };

export const MODERN_ORDER: Rules = ['MODERN-08', ...DESIGNER_ORDER];
const FAMILY_ORDER: Rules = ['MODERN-07', 'MODERN-09'];
const WAVE: Rules = ['MODERN-02', ...MODERN_ORDER];
const EVENT: Rules = ['MODERN-03', ...MODERN_ORDER];
const ROW: Rules = ['MODERN-04', ...MODERN_ORDER];
/** In a whole level, the portals draw from `designer` after the roster has. */
export const AFTER_ROSTER: Rules = ['RNG-07', 'ROSTER-14'];
const FAMILY_IN_LEVEL: Rules = [...EVENT, ...AFTER_ROSTER, ...FAMILY_ORDER];

function columnDraws(at: Spot, wave: number): Draw[] {
  return drawsFor(at, 'portal column', wave).slice(2 * at.j, 2 * at.j + 2);
}

function inWavePortal(key: string, keyAspect: Aspect, rules: Rules, options: Options<Spot>): Field {
  return field(`waves.*.portals.*.${key}`, keyAspect, `wave {i}, {jth} portal's ${key}`, rules, options);
}

export const LEVEL_PORTALS: Field<InLevel>[] = [
  ...scheduled('modern', ['waves.*.portals.#', 'the number of portals in wave {i}', 'portal count'], [WAVE, EVENT]),
  inWavePortal('family', 'composition', FAMILY_IN_LEVEL, drawnInWave('portal family')),
  inWavePortal('row', 'placement', [...ROW, ...AFTER_ROSTER], ROW_DRAW),
  inWavePortal('column', 'placement', EVENT, { decidedBy: (at) => columnDraws(at, at.i + 1) }),
];

export const tables: Tables<'modern.families' | 'modern.plan'> = {
  'modern.families': [...subsetFields('MODERN-01', FAMILY_ORDER), drawCount('designer', 'MODERN-07')],
  'modern.plan': [
    ...subsetFields('MODERN-01', FAMILY_ORDER),
    [
      eventWave(WAVE),
      eventField('family', 'family', [...EVENT, ...FAMILY_ORDER], 'portal family'),
      eventField('portals.#', 'number of portals', EVENT, 'portal count'),
      field('events.*.portals.*.row', 'placement', "the {ith} event, {jth} portal's row", ROW, inEvent('row')),
      field('events.*.portals.*.column', 'placement', "the {ith} event, {jth} portal's column", EVENT, {
        decidedBy: (at) => columnDraws(at, at.oracle.events[at.i]?.wave ?? 0),
      }),
    ],
    drawCount('designer', ['MODERN-05', ...MODERN_ORDER]),
    drawCount('global', ['MODERN-06', ...MODERN_ORDER]),
  ],
};
