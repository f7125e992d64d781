import type { Aspect } from '../../../protocol/aspects.js';
import { drawCount, field, ifCertain, oneDrawEach, type Tables } from '../../judge/field.js';

export const aspect: Aspect = 'random';

const VALUE = 'the {ith} value';

export const tables: Tables<`rng.${'raw' | 'below' | 'range' | 'float' | 'shuffle'}`> = {
  'rng.raw': [
    field('values.*', 'random', VALUE, ({ input: { streams } }) =>
      'seed' in streams.global && streams.global.seed === 0 ? 'RNG-02' : 'RNG-01',
    ),
    drawCount('global', 'RNG-01'),
  ],
  'rng.below': [
    field('values.*', 'random', VALUE, ({ log, i }) => ['RNG-03', ...ifCertain(log.slice(0, i))], oneDrawEach('value')),
    drawCount('global', ({ log }) => ['RNG-03', ...ifCertain(log)]),
  ],
  'rng.range': [field('values.*', 'random', VALUE, 'RNG-04', oneDrawEach('value')), drawCount('global', 'RNG-04')],
  'rng.float': [field('values.*', 'random', VALUE, 'RNG-05', oneDrawEach('value')), drawCount('global', 'RNG-05')],
  'rng.shuffle': [field('items.*', 'random', 'the {ith} item', 'RNG-08'), drawCount('library', 'RNG-08')],
};
