import type { RuleId } from '../../../engine/rule-id.js';
import type { Aspect } from '../../../protocol/aspects.js';
import { also, drawCount, field, FIXED, oneDrawEach } from '../../judge/field.js';
import type { Field, InLevel, Options, Rules, Spot, SpotOf, Table, Tables } from '../../judge/field.js';
import { rosterRests } from '../roster/level-fields.js';

export const aspect: Aspect = 'rewards';

/** The saved records at `path`. The phase behind a next drop is a draw, and so rests on whatever drew before it. */
function recordFields<At extends Spot>(path: string, restsOn: (at: At) => Rules): Table<At> {
  const inRecord = (key: string, what: string, rules: Field<At>['rules'], options?: Options<At>): Field<At> =>
    field(`${path}.*.${key}`, 'rewards', `the {ith} loot record's ${what}`, rules, options);
  return [
    field(`${path}.#`, 'rewards', 'the number of loot records', 'LOOT-02', FIXED),
    [
      field(`${path}.*.id`, 'rewards', 'the {ith} loot record', 'LOOT-02', FIXED),
      inRecord('played', 'length played', 'LOOT-03', { ...FIXED, near: 'inferred' }),
      inRecord('nextScheduling', 'next scheduling point', ['LOOT-03', 'LOOT-04'], FIXED),
      inRecord('nextDrop', 'next drop', (at) => ['LOOT-03', 'LOOT-04', 'RNG-05', ...restsOn(at)]),
    ],
  ];
}

function holderRules({ output: { holders }, i }: SpotOf<'loot.assign'>): Rules {
  return ['LOOT-05', ...also(holders.indexOf(holders[i]!) === i, 'LOOT-06')];
}

function dropRules({ input: { carrier, mayDrop, lootCode, moments }, expected, actual }: SpotOf<'loot.drop'>): Rules {
  const rule = expected === 'plantfood' || actual === 'plantfood' ? 'FOOD-06' : 'LOOT-07';
  return [rule, ...also(lootCode && (carrier || mayDrop === false || moments.length > 1), 'FOOD-07')];
}

/** Jam's removals are capped by the roster's size, so from its first event on `global` rests on the rosters too. */
export function globalRests(at: InLevel): Rules {
  return at.input.world === 'eighties' ? rosterRests(at) : also(at.input.world === 'steam', 'STEAM-07');
}

function tagRules(rule: RuleId): (at: InLevel) => Rules {
  return (at) => [rule, 'LOOT-06', 'PLAN-12', ...rosterRests(at), ...globalRests(at)];
}

export const LEVEL_LOOT: Table<InLevel> = [
  ...recordFields('lootRecords', globalRests),
  [
    field('loot.*.loot', 'rewards', 'the {ith} loot', tagRules('LOOT-03')),
    field('loot.*.wave', 'rewards', "the {ith} loot's wave", tagRules('LOOT-05'), oneDrawEach('loot holder')),
    field('loot.*.zombie', 'rewards', "the {ith} loot's holder", tagRules('LOOT-05'), oneDrawEach('loot holder')),
  ],
];

export const tables: Tables<'loot.plan' | 'loot.assign' | 'loot.drop'> = {
  'loot.plan': [
    field('length', 'rewards', "the level's planning units", 'LOOT-01', { ...FIXED, near: 'inferred' }),
    field('emitted.*', 'rewards', 'the {ith} loot emitted', ['LOOT-03', 'LOOT-04']),
    ...recordFields('records', () => []),
    drawCount('global', 'LOOT-04'),
  ],
  'loot.assign': [
    field('holders.#', 'rewards', 'the number of loot assigned', 'LOOT-05', FIXED),
    field('holders.*', 'rewards', "the {ith} loot's holder", holderRules, oneDrawEach('loot holder')),
    drawCount('global', 'LOOT-06'),
  ],
  'loot.drop': [
    field('drops.*', 'rewards', 'the {ith} drop', dropRules),
    field('drops.#', 'rewards', 'the number of drops', dropRules),
  ],
};
