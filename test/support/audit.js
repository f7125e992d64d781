import seedrandom from 'seedrandom';
import { DEFAULT_SAMPLES } from '../../dist/harness/audit/requests.js';
import { auditSubject } from '../../dist/harness/audit/subject.js';
import { patch } from '../../dist/harness/diagnose/patch.js';
import * as reference from '../../dist/protocol/execute.js';
import { referenceSubject } from '../../dist/protocol/reference.js';
import { loadEngine, patchesOf } from './engines.js';

export function endlessTape(seed) {
  const random = seedrandom(String(seed));
  return new Proxy([], { get: (_, key) => (key === 'length' ? Infinity : random.int32() >>> 1) });
}

/** An engine whose streams come from seedrandom, as a remake's would from a generator of its own. */
export function foreignSubject(engine = reference, operations = ['level.generate', 'rows.pick']) {
  const execute = (op, input) => {
    const streams = Object.entries(input.streams).map(([name, { seed }]) => [name, { tape: endlessTape(seed) }]);
    return engine.execute(op, { ...input, streams: Object.fromEntries(streams) });
  };
  const subject = referenceSubject({ ...engine, execute }, 'foreign');
  return { ...subject, hello: { ...subject.hello, operations, accepts: ['seed'], generator: 'own' } };
}

/** The engines that a default audit must catch, each with the rule that it must name. */
export const WRONG_ENGINES = [
  {
    name: 'a pool chosen by weight',
    rule: 'ROSTER-01',
    patches: () => [
      patch(
        'generation/selection.ts',
        "picks.push(takeOut(designer, left, 'ROSTER-01', 'pool pick'));",
        `let draw = designer.next() % left.reduce((total, type) => total + type.weight, 0);
         picks.push(...left.splice(left.findIndex((type) => (draw -= type.weight) < 0), 1));`,
      ),
    ],
  },
  {
    name: 'purchases that ignore weight',
    rule: 'ROSTER-04',
    patches: () => [
      patch(
        'generation/purchases.ts',
        "drawByWeight(affordable, materializer, 'ROSTER-04', 'purchase')",
        'affordable[materializer.next() % affordable.length]',
      ),
    ],
  },
  {
    name: 'a leader rate of 0.3',
    rule: 'ROSTER-09',
    // Just under 0.3, as float32 makes 31 draws in 100 of 0.3 itself.
    patches: () => [patch('data/settings.ts', 'LeaderProbability: 0.4', 'LeaderProbability: 0.2999')],
  },
  {
    name: 'a uniform draw between interpolated limits',
    rule: 'INTERP-03',
    patches: () => patchesOf('uniform-between-limits'),
  },
  {
    name: 'rows without history',
    rule: 'ROW-12',
    operation: 'rows.pick',
    patches: () => [patch('battle/rows.ts', 'recordChoice(history, base, row);', '')],
  },
];

/** It offers only the operation that it gets wrong: the audit samples the two apart. */
export function wrongSubject({ patches, operation = 'level.generate' }) {
  return foreignSubject(loadEngine(patches()), [operation]);
}

/** The cases of a default audit. */
export async function audit(subject, options = {}) {
  return (
    await auditSubject(subject, { seed: 1, samples: DEFAULT_SAMPLES, overrides: {}, require: 'documented', ...options })
  ).cases;
}

/** The rules that cases hold against the subject, advisories included. */
export function accusations(cases) {
  return [
    ...new Set(
      cases
        .filter(({ verdict }) => !['passed', 'unsupported', 'inconclusive'].includes(verdict))
        .map(({ rule }) => rule),
    ),
  ];
}
