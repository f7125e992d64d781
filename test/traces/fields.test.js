import { expect, test } from 'vitest';
import { aspectOfRule, CHAPTERS } from '../../dist/harness/chapters/index.js';
import { judgeAnswer } from '../../dist/harness/judge/judge.js';
import { bundledCases } from '../../dist/harness/golden/bundled.js';
import { chapterName, readRules } from '../../dist/harness/rules/registry.js';
import { OPERATION_NAMES, schemaOf } from '../../dist/protocol/compiled.js';

const cases = bundledCases();

/** Every plain value that a schema allows, by a name such as `waves.*.budget` or `events.placed.x`. */
function schemaLeaves(schema, name) {
  const [branch] = schema.anyOf ?? [];
  if (branch?.properties?.event?.const) return schema.anyOf.flatMap((kind) => schemaLeaves(kind, name));
  if (branch) return schemaLeaves(branch, name);
  if (schema.items) return schemaLeaves(schema.items, `${name}.*`);
  if (!schema.properties) return [name];
  const kind = schema.properties.event?.const;
  return Object.entries(schema.properties).flatMap(([field, inner]) =>
    schemaLeaves(inner, `${name}${kind ? `(${kind})` : ''}.${field}`),
  );
}

function* valueLeaves(value, name, path, isTyped) {
  if (typeof value !== 'object' || value === null) return yield [name, path];
  const kind = isTyped && value.event ? `(${value.event})` : '';
  for (const [key, inner] of Object.entries(value))
    yield* valueLeaves(inner, Array.isArray(value) ? `${name}.*` : `${name}${kind}.${key}`, [...path, key], isTyped);
}

function spoiled(output, path) {
  const copy = structuredClone(output);
  const holder = path.slice(0, -1).reduce((value, key) => value[key], copy);
  const old = holder[path.at(-1)];
  holder[path.at(-1)] = typeof old === 'boolean' ? !old : typeof old === 'number' ? Math.abs(old) * 2 + 1 : `${old}?`;
  return copy;
}

test.each(OPERATION_NAMES)('a change to any field of %s is a difference', (op) => {
  const bySize = cases
    .filter((one) => one.op === op)
    .sort((a, b) => JSON.stringify(b).length - JSON.stringify(a).length);
  const places = new Map();
  for (const one of bySize)
    for (const [name, path] of valueLeaves(one.expected, '', [], op !== 'clock.run')) places.set(name, [one, path]);

  // The events of all kinds share one comparison, as do the counts of all streams.
  const isShared = (name) => /\bdraws\./.test(name) || (name.includes('(') && op !== 'battle.run');
  const unseen = schemaLeaves(schemaOf(op).properties.output, '').filter(
    (name) => !places.has(name) && !isShared(name),
  );
  expect(unseen, 'fields that no golden case holds').toEqual([]);

  const unnoticed = [...places]
    .filter(([name]) => !/\)\.draws\./.test(name) || name.includes('(placed)'))
    .filter(([, [one, path]]) => {
      const answer = { kind: 'output', output: spoiled(one.expected, path) };
      return judgeAnswer(one, answer, { require: 'assumed', guessedInput: op === 'battle.run' }).verdict !== 'failed';
    });
  expect(unnoticed.map(([name]) => name)).toEqual([]);
});

test('each feature file has a chapter of its name, whose exceptions are its own rules', () => {
  expect(Object.keys(CHAPTERS).sort()).toEqual([...new Set(readRules().map(chapterName))].sort());
  for (const [name, { exceptions = {} }] of Object.entries(CHAPTERS)) {
    const own = readRules().flatMap((rule) => (chapterName(rule) === name ? rule.id : []));
    expect(own, name).toEqual(expect.arrayContaining(Object.values(exceptions).flat()));
  }
});

test("a finding has its chapter's aspect, unless the chapter makes an exception", () => {
  const rules = ['KING-01', 'STEAM-01', 'STEAM-03', 'STEAM-04'];
  expect(rules.map(aspectOfRule)).toEqual(['placement', 'composition', 'placement', 'timing']);
});
