import { Option, type Command } from 'commander';
import type { WorldName } from '../../engine/data/catalog.js';
import type { RuleId } from '../../engine/rule-id.js';
import type { BaselineOptions } from '../../harness/baseline/file.js';
import type { Mod, Waiver } from '../../harness/mods/mod.js';
import { ruleById } from '../../harness/rules/look-up.js';
import { worldNamed } from '../../protocol/named.js';
import { dataOf, type DataOptions } from './data.js';
import { commaSeparated } from './parsers.js';

export interface ModOptions extends DataOptions {
  world?: WorldName[];
  waive?: RuleId[];
  /** The waivers of pvz2-oracle.json, which have reasons. */
  reasons?: readonly Waiver[];
}

/** An option's parser for a list of names, each of which `read` turns into an ID. */
function idsBy<Id>(read: (name: string) => Id): (text: string, earlier?: Id[]) => Id[] {
  return (text, earlier = []) => [...new Set([...earlier, ...commaSeparated(text).map((name) => read(name))])];
}

export function worldsOption(): Option {
  return new Option('--world <names>', 'only these worlds, by ID or name, such as egypt,dark').argParser(
    idsBy(worldNamed),
  );
}

export function waiveOption(): Option {
  return new Option('--waive <rules>', 'set these rules aside, with the differences that follow from them').argParser(
    idsBy((id) => ruleById(id).id as RuleId),
  );
}

export function withBaselineOptions(command: Command): Command {
  return command
    .option('--baseline <file>', 'the known failures and gaps')
    .option('--no-baseline', 'use none, although the configuration names one')
    .option('--update-baseline', 'write that file from this run');
}

export function modOf(options: ModOptions): Mod {
  const { world, waive = [], reasons = [] } = options;
  const waivers = waive.map((rule) => reasons.find((waiver) => waiver.rule === rule) ?? { rule });
  return { ...dataOf(options), worlds: world, waivers };
}

/** The world of a file that names none. */
export function soleWorld({ worlds = [] }: Mod): WorldName | undefined {
  return worlds.length === 1 ? worlds[0] : undefined;
}

/** The worlds and waivers again, for a command that repeats a case. */
export function modArguments({ world, waive = [] }: ModOptions): string[] {
  return [...(world ? ['--world', world.join(',')] : []), ...(waive.length > 0 ? ['--waive', waive.join(',')] : [])];
}

/** Without it, the configuration's baseline would allow the case that is repeated. */
export function baselineArguments({ baseline }: BaselineOptions): string[] {
  return baseline === false ? ['--no-baseline'] : [];
}
