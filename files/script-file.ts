import { schemaOf } from '../protocol/compiled.js';
import { InputError } from '../protocol/input-error.js';
import type { Input } from '../protocol/operations.js';
import { quoted } from '../protocol/suggest.js';
import { asMeant } from './by-schema.js';
import { leftOver } from './game/account.js';
import { valueIn } from './json-file.js';
import type { JsonNode } from './json-node.js';

export interface ScriptFile {
  /** Not yet checked: `battle.run` does that. */
  script: NonNullable<Input<'battle.run'>['script']>;
  notes: string[];
  /** Where an entry stands, by its index. */
  placeOf: (index: number) => string;
}

const VERSION = 1;

/** A battle's script: `{"version": 1, "script": [...]}`, or the list alone. */
export function readScript(file: string): ScriptFile {
  const root = valueIn(file).named('the script file');
  const entries = (root.kind === 'array' ? root.named('script') : listIn(root)).items();
  const schema = schemaOf('battle.run').properties.input.properties!.script!.items!;
  const script = entries.map((entry) => asMeant(schema, entry)) as ScriptFile['script'];
  return { script, notes: leftOver(root), placeOf: (index) => `${file}, line ${entries[index]!.line}` };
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

/** The oracle's refusal of one of the script's entries, with that entry's place. Undefined for any other error. */
export function placedInScript(error: InputError, { placeOf }: ScriptFile): InputError | undefined {
  const index = /^(?:unknown (?:field ".*?" in )?)?script\[(\d+)\]/.exec(error.message)?.[1];
  return index === undefined ? undefined : new InputError(`${placeOf(Number(index))}: ${error.message}`);
}
