import type { Aspect } from '../../../protocol/aspects.js';
import { drawCount, field } from '../../judge/field.js';
import type { Exceptions, Field, InLevel, Rules, Tables } from '../../judge/field.js';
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
export const exceptions: Exceptions = { timing: ['DINO-02'], placement: ['DINO-04'] };

export const DINO_ORDER: Rules = ['DINO-06', ...DESIGNER_ORDER];
const WAVE: Rules = ['DINO-02', ...DINO_ORDER];
const EVENT: Rules = ['DINO-03', ...DINO_ORDER];
const ROW: Rules = ['DINO-04', ...DINO_ORDER];

export const LEVEL_DINOSAURS: Field<InLevel>[] = [
  ...scheduled('dino', ['waves.*.dinos.#', 'the number of dinosaurs in wave {i}', 'dinosaur count'], [WAVE, EVENT]),
  field('waves.*.dinos.*.type', 'composition', "wave {i}, {jth} dinosaur's type", EVENT, drawnInWave('dinosaur type')),
  field('waves.*.dinos.*.row', 'placement', "wave {i}, {jth} dinosaur's row", ROW, ROW_DRAW),
];

export const tables: Tables<'dino.rows' | 'dino.plan'> = {
  'dino.rows': [
    field('rows.#', 'composition', 'the number of events', 'DINO-04'),
    [
      field('rows.*.#', 'composition', "the {ith} event's number of rows", 'DINO-04'),
      field('rows.*.*', 'placement', "the {ith} event's {jth} row", ['DINO-04', 'DINO-06'], {
        decidedBy: ({ log, oracle, i, j }) => [log[oracle.rows.slice(0, i).flat().length + j]],
      }),
    ],
    drawCount('global', 'DINO-06'),
  ],
  'dino.plan': [
    ...subsetFields('DINO-01', ['DINO-01', ...DINO_ORDER]),
    [
      eventWave(WAVE),
      eventField('type', 'type', EVENT, 'dinosaur type'),
      eventField('rows.#', 'number of dinosaurs', EVENT, 'dinosaur count'),
      field('events.*.rows.*', 'placement', "the {ith} event's {jth} row", ROW, inEvent('row')),
    ],
    drawCount('global', DINO_ORDER),
  ],
};
