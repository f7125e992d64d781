import { bundledCases } from '../harness/golden/bundled.js';
import type { FiledCase } from '../harness/golden/case.js';
import { schemaOf } from '../protocol/compiled.js';
import { inFloat32 } from '../protocol/normalise.js';

/** The golden cases, each with its input as an adapter receives it. */
export function replayedCases(): FiledCase[] {
  return bundledCases().map((one) => ({
    ...one,
    input: inFloat32(schemaOf(one.op).properties.input, one.input) as FiledCase['input'],
  }));
}
