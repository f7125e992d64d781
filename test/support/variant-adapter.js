// The reference engine with one difference, described by the JSON argument: `patched` names a misreading or an
// alternative (or several), `hello` overrides what it declares, `tamper` changes its replies and `log` records requests.
import { appendFileSync } from 'node:fs';
import { referenceSubject } from '../../dist/protocol/reference.js';
import { serveSubject } from '../../dist/protocol/serve.js';

const { patched, hello, tamper, log } = JSON.parse(process.argv[2]);

const error = (code) => () => ({ error: { code, message: 'as planned' } });
const rewrite = (replacer) => (reply) => JSON.parse(JSON.stringify(reply, replacer));
const TAMPERS = {
  refuse: error('invalid-input'),
  internal: error('internal'),
  unsupported: error('unsupported'),
  malformed: () => ({ output: { waves: 'six' } }),
  noDraws: rewrite((name, value) => (name === 'draws' ? undefined : value)),
  extraFields: rewrite((name, value) => (name === 'output' ? { ...value, debug: [1] } : value)),
  shortFloats: rewrite((name, value) => (name === 'value' ? Number(value.toPrecision(8)) : value)),
  oddBudgets: rewrite((name, value) => (name === 'budget' ? value + 7 : value)),
  emptyRosters: rewrite((name, value) => (name === 'zombies' ? [] : value)),
};

async function patchedEngine(names) {
  if (names.length === 1) return (await import('../../dist/harness/diagnose/engines.js')).engineNamed(names[0]);
  const { loadEngine, patchesOf } = await import('./engines.js');
  return loadEngine(names.flatMap(patchesOf));
}

const subject = referenceSubject(patched && (await patchedEngine([patched].flat())), 'variant');
await serveSubject({
  hello: { ...subject.hello, ...hello },
  async call(op, input) {
    if (log) appendFileSync(log, `${JSON.stringify({ op, input })}\n`);
    const reply = await subject.call(op, input);
    return tamper ? TAMPERS[tamper](reply) : reply;
  },
});
