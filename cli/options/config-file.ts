import { dirname, isAbsolute, join } from 'node:path';
import { split } from 'shlex';
import { PROFILE_NAMES } from '../../engine/data/settings.js';
import type { RuleId } from '../../engine/rule-id.js';
import { refuseOthers, refuseRepeats } from '../../files/by-schema.js';
import { valueIn } from '../../files/json-file.js';
import type { JsonNode } from '../../files/json-node.js';
import type { Waiver } from '../../harness/mods/mod.js';
import { ruleById } from '../../harness/rules/look-up.js';
import { GRADES } from '../../language/grades.js';
import { LIMITS } from '../../protocol/limits.js';
import { worldNamed } from '../../protocol/named.js';
import { quoted, suggestion } from '../../protocol/suggest.js';
import { CONFIG_SCHEMA, CONFIG_VERSION, type ConfigKey } from './config-schema.js';

/** Each key's value as its option would hold it. */
const READERS = {
  $schema: (node) => node.text(),
  version: (node) =>
    node.integer() === CONFIG_VERSION ||
    node.refuse(`this file is of version ${node.integer()}, and this release reads version ${CONFIG_VERSION}`),
  adapter: readCommand,
  profile: (node) => readChoice(node, PROFILE_NAMES),
  settings: readData,
  gameData: (node) => oneOrMore(node).map(readData),
  waivers: readWaivers,
  worlds: (node) => [...new Set(oneOrMore(node).map((world) => worldNamed(world.text(), (why) => world.refuse(why))))],
  names: readPath,
  features: (node) => oneOrMore(node).map(readPath),
  baseline: readPath,
  auditBaseline: readPath,
  require: (node) => readChoice(node, GRADES),
  timeout: (node) => node.number(0.001, LIMITS.waitSeconds),
  jobs: (node) => node.integer(1, LIMITS.jobs),
} satisfies Record<ConfigKey, (node: JsonNode) => unknown>;

export type Config = { [Key in ConfigKey]?: ReturnType<(typeof READERS)[Key]> };

export function readConfig(path: string): Config {
  const root = valueIn(path).named('the file');
  // A later version may have other keys, so it is refused first.
  const version = root.optional('version');
  if (version) READERS.version(version);
  refuseOthers(root, 'key', Object.keys(CONFIG_SCHEMA.properties));
  refuseRepeats(root);
  return Object.fromEntries(
    Object.entries(READERS).flatMap(([key, read]) => {
      const node = root.optional(key);
      return node ? [[key, read(node)]] : [];
    }),
  );
}

function oneOrMore(node: JsonNode): JsonNode[] {
  const items = node.kind === 'array' ? node.items() : [node];
  return items.length > 0 ? items : node.refuse(`${node.name} is an empty list; fill it, or leave the key out`);
}

function readWords(node: JsonNode): string {
  return node.text().trim() || node.refuse(`${node.name} is empty`);
}

function readChoice<Choice extends string>(node: JsonNode, choices: readonly Choice[]): Choice {
  const given = readWords(node);
  const choice = choices.find((known) => known === given.toLowerCase());
  return choice ?? node.refuse(`${node.name} cannot be ${quoted(given)}${suggestion(given, choices)}`);
}

/** A team shares the file between systems, so a backslash is a separator on all of them. */
function readPath(node: JsonNode): string {
  const path = readWords(node).replaceAll('\\', '/');
  return isAbsolute(path) ? path : join(dirname(node.file), path);
}

/** An object is read where the option's own value would be, so that an error names its line here. */
function readData(node: JsonNode): string | JsonNode {
  return node.kind === 'object' ? node : readPath(node);
}

function readCommand(node: JsonNode): string[] {
  if (node.kind === 'array') return oneOrMore(node).map((word) => word.text());
  // A command that was copied from a web page may have no-break spaces.
  const line = readWords(node).replaceAll('\u00a0', ' ');
  const asList = 'give the command as a list of words, such as ["python3", "adapter.py"]';
  // A shell's rules would drop the backslashes of a Windows path.
  if (line.includes('\\')) node.refuse(`the adapter's command has a backslash; use / in paths, or ${asList}`);
  try {
    return split(line);
  } catch {
    return node.refuse(`the adapter's command leaves a quote open; close it, or ${asList}`);
  }
}

function readWaivers(node: JsonNode): Waiver[] {
  if (node.kind !== 'object')
    node.refuse('waivers must give each rule with its reason, such as {"PLAN-07": "Flag waves are tripled."}');
  const waivers = new Map<RuleId, Waiver>();
  for (const key of node.keys()) {
    const reason = node.optional(key) ?? node.refuse(`the waiver of ${quoted(key)} needs a reason`);
    const rule = ruleById(key.trim(), undefined, (why) => reason.refuse(why)).id as RuleId;
    if (waivers.has(rule)) reason.refuse(`${rule} is waived twice`);
    waivers.set(rule, { rule, reason: readWords(reason.named(`the reason for ${rule}`)) });
  }
  return [...waivers.values()];
}
