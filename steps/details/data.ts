import { schemaOf } from '../../protocol/compiled.js';
import type { Output } from '../../protocol/operations.js';
import type { Value } from '../support/expected.js';
import { itself, through, type Details } from './detail.js';

const ofDraws = through<{ values: number[] }>({
  'rng.raw': itself,
  'rng.below': itself,
  'rng.range': itself,
  'rng.float': itself,
});

const TYPE_FIELDS = Object.keys(schemaOf('data.zombie').properties.output.properties!).filter(
  (name) => name !== 'gargantuar',
);
const SETTINGS = Object.entries(schemaOf('data.profile').properties.output.properties!.settings!.properties!);

const fieldOf = (record: object, name: string): Value => (record as Record<string, Value>)[name] ?? null;

/** "The type's Hitpoints", for each of its fields. */
const typeDetails: Details = Object.fromEntries(
  TYPE_FIELDS.map((name) => [`type's ${name}`, { 'data.zombie': (type: object) => fieldOf(type, name) }]),
);

/** "The profile's MinWaveCount", for each setting that is one number. */
const profileDetails: Details = Object.fromEntries(
  SETTINGS.filter(([, { type }]) => type !== 'array').map(([name]) => [
    `profile's ${name}`,
    { 'data.profile': ({ settings }: Output<'data.profile'>) => fieldOf(settings, name) },
  ]),
);

export const dataDetails: Details = {
  'value(s) drawn': ofDraws(({ values }) => values),
  'last value drawn': ofDraws(({ values }) => values.at(-1)),
  'shuffled list': { 'rng.shuffle': ({ items }) => items as Value[] },
  'interpolated value(s)': { 'interp.value': ({ value }) => value },

  'world(s)': { 'data.worlds': ({ worlds }) => worlds },
  'basic type': { 'data.world': ({ basic }) => basic },
  'flag type': { 'data.world': ({ flag }) => flag },
  designer: { 'data.world': ({ designer }) => designer },
  pool: { 'data.world': ({ pool }) => pool },
  'slot(s)': { 'data.family': ({ types }) => types },
  ...typeDetails,
  ...profileDetails,
  "profile's health multiplier(s)": {
    'data.profile': ({ settings }) => settings.ZombieLevelStats?.map((row) => row.HitPointsLevel),
  },
  "profile's attack multiplier(s)": {
    'data.profile': ({ settings }) => settings.ZombieLevelStats?.map((row) => row.AttackLevel),
  },
};
