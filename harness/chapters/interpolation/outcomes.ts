import { interpolate, type Parameter } from '../../../engine/generation/interpolation.js';
import { openStream } from '../../../engine/random/stream.js';

const known = new Map<Parameter, number[][]>();

/** The value that each pair of endpoints gives, from least to greatest. The pairs are equally likely. INTERP-01 */
export function outcomesOf(parameter: Parameter, level: number): readonly number[] {
  if (!known.has(parameter)) known.set(parameter, []);
  return (known.get(parameter)![level] ??= enumerate(parameter, level));
}

function enumerate(parameter: Parameter, level: number): number[] {
  const { low, high } = parameter;
  const values: number[] = [];
  for (let a = 0; a <= low.max - low.min; a++) {
    for (let b = 0; b <= high.max - high.min; b++)
      values.push(interpolate(parameter, level, openStream('global', { tape: [a, b] })));
  }
  return values.sort((a, b) => a - b);
}
