import { numberText } from '../../language/text.js';
import type { Draw } from '../../protocol/operations.js';

/** "U(12000) = 4711" */
export function outcomeText({ kind, bound, value }: Draw): string {
  const asked = kind === 'bits' ? `low bits for 0..${bound}` : `${kind}(${numberText(bound)})`;
  return `${asked} = ${numberText(value)}`;
}

export function purposeText({ purpose, wave }: Draw): string {
  return wave === null ? purpose : `${purpose}, wave ${wave}`;
}

export function drawText(draw: Draw): string {
  return `${draw.stream} draw ${draw.number} (${purposeText(draw)}): raw ${draw.raw}, ${outcomeText(draw)}`;
}
