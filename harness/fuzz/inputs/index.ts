import fc from 'fast-check';
import { catalogWith, WORLD_NAMES, type WorldName } from '../../../engine/data/catalog.js';
import type { Overrides } from '../../../engine/data/game.js';
import { ROWS } from '../../../engine/data/lawn.js';
import { DINOSAURS } from '../../../engine/generation/dinosaur.js';
import type { StreamName } from '../../../engine/random/stream.js';
import { schemaOf } from '../../../protocol/compiled.js';
import type { JsonSchema } from '../../../protocol/json-schema.js';
import { inFloat32 } from '../../../protocol/normalise.js';
import type { Input, OperationName } from '../../../protocol/operations.js';
import { call } from '../../../protocol/oracle.js';
import { OPTIONAL_INPUTS, type Hello } from '../../../protocol/subject.js';
import { typesOutside } from '../../../protocol/worlds.js';
import { choiceFor, objectFor, type Preferences } from './by-schema.js';
import { either, fieldsOf, grid, listOf, oneOf, sometimes, whole, type Choice, type Fields } from './choices.js';
import { TYPE_NAMES } from './field-values.js';
import { gameDataFor, modding, settings, type Modding } from './overrides.js';
import { madePossible } from './possible.js';
import { streamsFor } from './streams.js';

/** Long enough for a small level to end, at few enough updates to play thousands. */
const WHOLE_BATTLES = {
  until: whole(0, 8).map((step) => 30 * step),
  tickRate: oneOf(4, 1, 10),
  lifetime: grid(4, 0, 30),
};

/** What a level may state and a battle does not read, or what must agree with its other fields. */
const DERIVED = { flag: null, final: null, budget: null, types: null, loot: null, lootRecords: null, draws: null };

/** Enough Kings and Fishermen to run out of rows. */
const rivals = fieldsOf({ zombies: listOf(fieldsOf({ type: oneOf('dark_king', 'beach_fisherman') }), 0, 9) });

/** The first waves of a level as the game would make it. */
const generatedLevel = (worlds: readonly WorldName[]): Choice =>
  fc.tuple(oneOf(...worlds), whole(0, 39), whole(0, 999), whole(1, 7)).map((choices) => {
    const [world, ordinary, seed, waveCount] = choices;
    const level = 1 + ordinary + Math.floor(ordinary / 4);
    const streams = { designer: { seed }, materializer: { seed }, global: { seed } };
    const { waves, smokeHoles, pipes, flagSpacing } = call('level.generate', { world, level, streams });
    const played = waves.slice(0, waveCount).map(({ zombies, plantFood, flagZombie, jam, dinos, portals }) => {
      return { zombies, plantFood, flagZombie, jam, dinos, portals };
    });
    return { world, level, flagSpacing, waves: played, smokeHoles, pipes };
  });

/** An input of another world is never sent, so few should be made. */
function inWorlds(worlds?: readonly WorldName[]): Preferences {
  if (!worlds) return {};
  const foreign = typesOutside(worlds);
  const type = oneOf(...TYPE_NAMES.filter((name) => !foreign.has(name)));
  return { world: oneOf(...worlds), type, 'types[]:string': type };
}

function preferencesFor(op: OperationName, schema: JsonSchema, worlds?: readonly WorldName[]): Preferences {
  if (op === 'progress.run') return { ...WHOLE_BATTLES, progress: whole(0, 12) };
  if (op === 'clock.run') return { until: whole(0, 150), waveCount: whole(1, 7) };
  if (op === 'level.generate') return { typeOrder: whole(1, 40) };
  if (op !== 'battle.run') return {};
  const level = schema.properties!.level!;
  const { waves, smokeHoles, pipes } = level.properties!;
  const dinos = listOf(fieldsOf({ type: oneOf(...DINOSAURS), row: oneOf(...ROWS) }), 0, 4);
  const wave = objectFor({ ...waves!.items, required: ['zombies'] }, { ...DERIVED, dinos });
  const own = {
    ...DERIVED,
    waves: listOf(either(wave, wave, rivals), 1, 4),
    smokeHoles: listOf(choiceFor('hole', smokeHoles!.items!, {}), 0, 2),
    pipes: listOf(choiceFor('pipe', pipes!.items!, {}), 0, 2),
  };
  return { ...WHOLE_BATTLES, 'level:object': either(objectFor(level, own), generatedLevel(worlds ?? WORLD_NAMES)) };
}

/**
 * Inputs of an operation that use only what the subject accepts. The oracle refuses a few, such as Boss levels.
 * With `fixed` overrides every input carries those, and otherwise some carry made-up ones.
 */
export function inputsFor(op: OperationName, hello: Hello, fixed: Overrides = {}): Choice<Fields> {
  const schema = schemaOf(op).properties.input;
  const refused = OPTIONAL_INPUTS.filter((name) => !hello.accepts.includes(name));
  const isFixed = Object.keys(fixed).length > 0;
  const streams = schema.properties!.streams?.required as StreamName[] | undefined;
  const own: Preferences = {
    ...inWorlds(hello.worlds),
    ...preferencesFor(op, schema, hello.worlds),
    ...(streams && { streams: streamsFor(streams, hello) }),
    settings: isFixed ? null : settings,
    gameData: null,
    // The rules speak only of Endless's own planks.
    planks: null,
    ...Object.fromEntries(refused.map((name) => [name, null])),
  };
  const alwaysGiven = ['script', ...('lifetime' in own ? ['until', 'tickRate'] : [])];
  const fields = objectFor({ ...schema, required: [...(schema.required ?? []), ...alwaysGiven] }, own);
  const mods = isFixed || refused.includes('gameData') ? oneOf(undefined) : sometimes(modding, 4);

  return fc.tuple(fields, mods as Choice<Modding | undefined>).map(([given, mod]) => {
    const gameData = mod && gameDataFor(given, mod);
    const input = { ...madePossible(op, given), ...fixed, ...(gameData && { gameData }) };
    return inFloat32(schema, withTypeOrder(withPossibleScript(input))) as Fields;
  });
}

/** The choice was a number, by which the world's types are rotated. */
function withTypeOrder(input: Fields): Fields {
  if (input.typeOrder === undefined) return input;
  const { basic, pool } = catalogWith((input as Overrides).gameData).worlds.get(String(input.world))!;
  const types = [...new Set([basic, ...pool])];
  const turn = Number(input.typeOrder) % types.length;
  return { ...input, typeOrder: [...types.slice(turn), ...types.slice(0, turn)] };
}

type Scripted = Partial<Input<'battle.run'> & Input<'pipe.run'> & Input<'smoke.run'> & Input<'clock.run'>>;
type Entry = NonNullable<Input<'battle.run'>['script']>[number] & { arrive?: { id: string } };

/** Drops the entries that name a zombie, a wave, a pipe or a hole that is not there, or an ID that is taken. */
function withPossibleScript(input: Fields): Fields {
  if (!input.script) return input;
  const { level, zombies = [], waveCount, pipes = level?.pipes, holes = level?.smokeHoles } = input as Scripted;
  const spawned = level?.waves.flatMap((wave, i) => (wave.zombies ?? []).map((_, j) => `${i + 1}.${j + 1}`)) ?? [];
  const ids = new Set(['all', ...zombies.map(({ id }) => id), ...spawned]);
  const script = (input.script as Entry[]).filter(
    ({ zombie = 'all', wave = 0, block, unblock, clearSmoke, arrive }) => {
      if (arrive) return !ids.has(arrive.id) && ids.add(arrive.id);
      return (
        ids.has(zombie) &&
        wave <= (waveCount ?? level?.waves.length ?? 0) &&
        ((block ?? unblock)?.pipe ?? -1) < (pipes?.length ?? 0) &&
        (clearSmoke?.hole ?? -1) < (holes?.length ?? 0)
      );
    },
  );
  const rest = Object.fromEntries(Object.entries(input).filter(([name]) => name !== 'script'));
  return script.length > 0 ? { ...rest, script } : rest;
}
