import { patch } from '../../dist/harness/diagnose/patch.js';
import { referenceSubject } from '../../dist/protocol/reference.js';
import { loadEngine } from './engines.js';

/** What each fault makes of a fair draw below `n`. */
export const FAULTS = {
  'always the lowest': () => 0,
  'always the highest': (_, n) => n - 1,
  'never the lowest': (value, n) => (n > 1 ? 1 + (value % (n - 1)) : 0),
  'never the highest': (value, n) => (n > 1 ? value % (n - 1) : 0),
};

const engine = loadEngine([
  patch('random/draws.ts', "'U', n, raw % n,", "'U', n, globalThis.stuckDraw(raw, n, rule, purpose) ?? raw % n,"),
  patch(
    'random/draws.ts',
    'F((raw / LARGEST_RAW) * x)',
    'F(((globalThis.stuckDraw(raw, 10, rule, purpose) ?? (10 * raw) / LARGEST_RAW - 0.5) + 0.5) * (x / 10))',
  ),
]);

/** The engine on a generator of its own, with one fault in the draws of one rule and purpose. A float has ten steps. */
export function stuckSubject([rule, purpose], fault, hello) {
  const subject = referenceSubject(engine);
  const stuckDraw = (raw, n, ...site) => (site[0] === rule && site[1] === purpose ? FAULTS[fault](raw, n) : undefined);
  return {
    ...subject,
    hello: { ...subject.hello, generator: 'own', ...hello },
    call: (op, input) => ((globalThis.stuckDraw = stuckDraw), subject.call(op, input)),
  };
}
