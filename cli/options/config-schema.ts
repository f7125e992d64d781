import { PROFILE_NAMES } from '../../engine/data/settings.js';
import { schemaOf } from '../../protocol/compiled.js';
import { GRADES } from '../../language/grades.js';
import { LIMITS } from '../../protocol/limits.js';
import { PACKAGE } from '../../protocol/package.js';

export const CONFIG_FILE = `${PACKAGE.name}.json`;
export const CONFIG_VERSION = 1;
export const CONFIG_SCHEMA_FILE = `docs/${PACKAGE.name}.schema.json`;

const text = { type: 'string', minLength: 1 };
const oneOrMore = (item: object): object => ({ anyOf: [item, { type: 'array', items: item, minItems: 1 }] });
const { settings, gameData } = schemaOf('level.generate').properties.input.properties!;

const KEYS = {
  $schema: { ...text, description: 'Where an editor finds this schema.' },
  version: { const: CONFIG_VERSION },
  adapter: {
    ...oneOrMore(text),
    description: "The adapter's command, as a line or a list of words. It runs in this file's folder.",
  },
  profile: { enum: PROFILE_NAMES, description: 'The shared settings that the implementation runs on.' },
  settings: {
    anyOf: [text, settings],
    description: 'The settings in which it differs from that profile, or a file of them.',
  },
  gameData: {
    ...oneOrMore({ anyOf: [text, gameData] }),
    description: "Its changes to the catalog, a file of them, or one of the game's data files.",
  },
  waivers: {
    type: 'object',
    propertyNames: { pattern: '^[A-Za-z]+-\\d+$' },
    additionalProperties: text,
    description: 'The rules that it breaks on purpose, each with the reason.',
  },
  worlds: { ...oneOrMore(text), description: 'The only worlds that it has, by ID or name.' },
  names: { ...text, description: "The file that maps a play log's names to the catalog's." },
  features: { ...oneOrMore(text), description: 'Your own feature files, or folders of them.' },
  baseline: { ...text, description: 'The baseline of `check`.' },
  auditBaseline: { ...text, description: 'The baseline of `audit`.' },
  require: { enum: GRADES, description: 'The weakest grade that can fail a run.' },
  timeout: {
    type: 'number',
    minimum: 0.001,
    maximum: LIMITS.waitSeconds,
    description: 'The wait for one reply, in seconds.',
  },
  jobs: {
    type: 'integer',
    minimum: 1,
    maximum: LIMITS.jobs,
    description: 'How many copies of the adapter share the work.',
  },
};

export type ConfigKey = keyof typeof KEYS;

export const CONFIG_SCHEMA = {
  $schema: 'http://json-schema.org/draft-07/schema#',
  title: CONFIG_FILE,
  description: 'What every command that judges should know of your game. Paths are relative to this file.',
  // VS Code reads these two.
  allowComments: true,
  allowTrailingCommas: true,
  type: 'object',
  additionalProperties: false,
  properties: KEYS,
};
