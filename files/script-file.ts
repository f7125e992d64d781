import type { BattleEvent } from '../engine/battle/events.js';
import { EVERY_ZOMBIE } from '../engine/battle/script.js';
import { installWaves, type PlayableLevel } from '../engine/battle/waves.js';
import type { Catalog } from '../engine/data/catalog.js';
import { labelOf } from '../language/names.js';
import { schemaOf } from '../protocol/compiled.js';
import { InputError } from '../protocol/input-error.js';
import { typeNamed } from '../protocol/named.js';
import type { Input } from '../protocol/operations.js';
import type { RefusedRequest } from '../protocol/oracle.js';
import { quoted } from '../protocol/suggest.js';
import { asMeant } from './by-schema.js';
import { leftOver } from './game/account.js';
import { valueIn } from './json-file.js';
import type { JsonNode } from './json-node.js';

export interface ScriptFile {
  /** Not yet checked: `battle.run` does that. */
  script: NonNullable<Input<'battle.run'>['script']>;
  notes: string[];
  /** For each entry, the index of the written one that it comes from. */
  origins: number[];
  /** Where a written entry stands, by its index. */
  placeOf: (index: number) => string;
}

const VERSION = 1;

/** A battle's script: `{"version": 1, "script": [...]}`, or the list alone. */
export function readScript(file: string): ScriptFile {
  const root = valueIn(file).named('the script file');
  const entries = (root.kind === 'array' ? root.named('script') : listIn(root)).items();
  const schema = schemaOf('battle.run').properties.input.properties!.script!.items!;
  const script = entries.map((entry) => asMeant(schema, entry)) as ScriptFile['script'];
  return {
    script,
    origins: [...script.keys()],
    notes: leftOver(root),
    placeOf: (index) => `${file}, line ${entries[index]!.line}`,
  };
}

function listIn(root: JsonNode): JsonNode {
  const version = root.optional('version');
  if (version && version.integer() !== VERSION) {
    version.refuse(`the script has version ${version.integer()}, and this release reads version ${VERSION}`);
  }
  const stray = root.keys().find((key) => key !== 'version' && key !== 'script');
  if (stray !== undefined)
    root.refuse(`unknown field ${quoted(stray)}: a script is a list of entries, or {"script": […]}`);
  return root.field('script');
}

/** Such as 3.2, 3.flag or p1.2. */
const ZOMBIE_ID = /^p?\d+(\.|$)/;

/** An entry whose `zombie` names a type becomes one entry for each zombie of that type in the level's waves. */
export function withTypesSpeltOut(file: ScriptFile, level: PlayableLevel, catalog: Catalog): ScriptFile {
  const zombies = installWaves({ ...level, loot: [] }).flatMap(({ roster, flag }) => [
    ...roster.zombies,
    ...flag.zombies,
  ]);
  const spelt = file.script.map((entry, index) => {
    const name = entry?.zombie;
    if (typeof name !== 'string' || name === EVERY_ZOMBIE || ZOMBIE_ID.test(name)) return [entry];
    const refuse = (problem: string): never => {
      throw new InputError(`${file.placeOf(index)}: ${problem}`);
    };
    const type = typeNamed(name, { catalog, world: level.world }, refuse);
    const ofType = zombies.filter((zombie) => zombie.type === type);
    if (ofType.length === 0) refuse(`no wave of this level has a ${labelOf('type', type, 'en')}`);
    return ofType.map(({ id }) => ({ ...entry, zombie: id }));
  });
  return { ...file, script: spelt.flat(), origins: spelt.flatMap((entries, index) => entries.map(() => index)) };
}

/** A note for each written entry that found none of its zombies. */
export function skippedNotes({ origins, placeOf }: ScriptFile, events: readonly BattleEvent[]): string[] {
  const skipped = new Set(events.flatMap((event) => (event.event === 'skipped' ? [event.entry] : [])));
  const acted = new Set(origins.filter((_, entry) => !skipped.has(entry)));
  return [...new Set(origins)]
    .filter((origin) => !acted.has(origin))
    .map((origin) => `${placeOf(origin)}: skipped, as no such zombie was on the board then`);
}

/** The oracle's refusal of one of the script's entries, with the place and the index that it has in the file. */
export function placedInScript(
  { message, path: [, index] }: RefusedRequest,
  { origins, placeOf }: ScriptFile,
): InputError {
  const origin = origins[Number(index)]!;
  return new InputError(`${placeOf(origin)}: ${message.replace(`script[${index}]`, `script[${origin}]`)}`);
}
