import bundled from '../../../engine/data/catalog.json' with { type: 'json' };
import type { Overrides } from '../../../engine/data/game.js';
import { BUNDLED } from '../../../engine/data/settings.js';
import type { ZombieType } from '../../../engine/data/zombie-type.js';
import type { RuleId } from '../../../engine/rule-id.js';
import type { Aspect } from '../../../protocol/aspects.js';
import { also, field, type Field, type Rules, type SpotOf, type Tables } from '../../judge/field.js';

/** A level that breaks these rules holds the wrong things. */
export const aspect: Aspect = 'composition';

type Property = keyof ZombieType;

/** The rule that fills in each field of a type that omits it. */
const DEFAULTS: Record<Property, RuleId> = {
  ZombieClass: 'DATA-08',
  WavePointCost: 'DATA-03',
  Weight: 'DATA-03',
  Hitpoints: 'DATA-03',
  HelmHitpoints: 'DATA-03',
  EatDPS: 'DATA-03',
  Speed: 'DATA-03',
  SizeType: 'DATA-04',
  CanSpawnPlantFood: 'DATA-03',
  CanBeLaunchedByPlants: 'DATA-04',
  CanTriggerZombieWin: 'DATA-04',
  HastyOnStart: 'DATA-02',
  HitWidth: 'DATA-03',
  ExtentY: 'DATA-02',
};

/** The rules that these fields of a type rest on: a default's, or the choice between two declarations of it. */
export function typeRules({ gameData }: Overrides, type: string, ...properties: Property[]): Rules {
  const declared: Partial<ZombieType> = bundled.zombies[type as keyof typeof bundled.zombies] ?? {};
  return properties
    .filter((property) => gameData?.zombies?.[type]?.[property] === undefined)
    .flatMap((property) => [
      ...also(!(property in declared), DEFAULTS[property]),
      ...also(type.startsWith('tutorial'), 'DATA-04'),
    ]);
}

function propertyField(property: Property): Field<SpotOf<'data.zombie'>> {
  return field(property, 'data', `the type's ${property}`, ({ input }) => {
    const rules = typeRules(input, input.type, property);
    return rules.length > 0 ? rules : 'DATA-01';
  });
}

const STATS = 'settings.ZombieLevelStats';

/** Even a setting that the gameplay profile leaves alone is only reported to be the same there. */
const profileRule = ({ input }: SpotOf<'data.profile'>): RuleId =>
  input.profile === 'gameplay' ? 'DATA-09' : 'DATA-05';

export const tables: Tables<`data.${'worlds' | 'world' | 'family' | 'zombie' | 'profile'}` | 'lawn.cells'> = {
  'data.worlds': [
    field('worlds.~', 'data', 'the order of the worlds', []),
    field('worlds.*', 'data', 'the {ith} world', 'DATA-01'),
  ],
  'data.world': [
    field('basic', 'data', 'the basic type', 'DATA-01'),
    field('flag', 'data', 'the flag type', 'DATA-01'),
    field('pool.*', 'data', "the pool's {ith} entry", 'DATA-01'),
    field('designer', 'data', 'the added designer', 'DATA-01'),
  ],
  'data.family': [field('types.*', 'data', "the family's {ith} slot", 'PORTAL-01')],
  'data.zombie': [
    ...(Object.keys(DEFAULTS) as Property[]).map(propertyField),
    field('gargantuar', 'data', 'whether it is a Gargantuar', 'DATA-04'),
  ],
  'data.profile': [
    ...Object.keys(BUNDLED)
      .filter((name) => `settings.${name}` !== STATS)
      .map((name) => field(`settings.${name}`, 'data', `the setting ${name}`, profileRule)),
    [
      field(`${STATS}.*.HitPointsLevel`, 'data', 'the health multiplier of zombie level {i}', profileRule),
      field(`${STATS}.*.AttackLevel`, 'data', 'the attack multiplier of zombie level {i}', ({ input }) =>
        input.profile === 'gameplay' ? 'DATA-07' : 'DATA-05',
      ),
    ],
  ],
  'lawn.cells': [
    field('cells.#', 'placement', 'the number of cells', 'DATA-06'),
    [
      field('cells.*.row', 'placement', "the {ith} point's row", 'DATA-06'),
      field('cells.*.column', 'placement', "the {ith} point's column", 'DATA-06'),
      field('cells.*.centreX', 'placement', "the centre of the {ith} point's cell", 'DATA-06'),
    ],
  ],
};
