// The variants were written from the rules alone, by a model that saw neither our catalogs nor our scenarios.
import { expect, test } from 'vitest';
import { chapterOf } from '../../dist/harness/rules/registry.js';
import variants from '../fixtures/blind-generation.json' with { type: 'json' };
import { changedExample, judged } from '../support/python-example.js';

const LEVELS_ALONE = ['adapter.py', '"operations": list(OPERATIONS)', '"operations": ["level.generate"]'];

/** That each portal draws a column of its own is only inferred (MODERN-08). */
const isDocumentedMistake = ({ kind, name }) => kind === 'mistake' && name !== 'portal-column-shared';

/** A poll takes too few samples to see these. */
const FOR_AN_AUDIT = ['fill-stream-copied', 'endpoints-share-a-draw'];
/** These move a share by a few points, which a default audit does not see either. */
const TOO_SLIGHT = ['fill-fifteen-bits', 'upper-chance-plus-one'];

async function failedRules({ name, patches }, context) {
  const command = FOR_AN_AUDIT.includes(name) ? ['audit'] : ['check', '--operation', 'level.generate'];
  const changes = [...patches.map(({ file, find, put }) => [file, find, put]), LEVELS_ALONE];
  return (await judged(command, await changedExample(context, changes))).failed;
}

test.for(variants.filter((variant) => isDocumentedMistake(variant) && !TOO_SLIGHT.includes(variant.name)))(
  'the mistake $name fails in the chapter of $rule',
  async (variant, context) =>
    expect((await failedRules(variant, context)).map(chapterOf)).toContain(chapterOf(variant.rule)),
);

test.for(variants.filter((variant) => !isDocumentedMistake(variant)))(
  'the reading $name conforms',
  async (variant, context) => expect(await failedRules(variant, context)).toEqual([]),
);
