// What a battle's request must hold beyond its schema. Each message starts with the place at fault, as `script[3]`.
import { EVERY_ZOMBIE, type ScriptEntry } from '../../../engine/battle/script.js';
import { installWaves, spacingOf, type PlayableLevel } from '../../../engine/battle/waves.js';
import { familyOf, typeOf, type Catalog } from '../../../engine/data/catalog.js';
import type { Pipe } from '../../../engine/generation/level.js';
import { demand, limit } from '../../../engine/refusal.js';

export const MAX_ZOMBIES = 20_000;

/** The fields of a script entry that are not its deed. */
export const QUALIFIERS = ['at', 'wave', 'after', 'zombie'];
export const ZOMBIE_DEEDS = ['damage', 'kill', 'remove', 'state', 'conditions', 'move'];

/** What a script may name. */
interface Cast {
  zombies: ReadonlySet<string>;
  pipes: readonly unknown[];
  holes: readonly unknown[];
}

/** Refuses an entry that could never be carried out. */
export function checkScript(script: readonly ScriptEntry[], { zombies, pipes, holes }: Cast): void {
  script.forEach((entry, index) => {
    const insist = (holds: boolean, problem: string): void => demand(holds, `script[${index}] ${problem}`);
    const { at, wave, after, zombie } = entry;
    const timing = [at, wave, after].map((field) => Number(field !== undefined)).join('');
    insist(timing === '100' || timing === '011', 'must have either "at", or "wave" and "after"');

    const deeds = Object.keys(entry).filter((field) => !QUALIFIERS.includes(field));
    insist(deeds.length === 1, `must do one thing, but has ${deeds.join(' and ') || 'nothing to do'}`);
    if (ZOMBIE_DEEDS.includes(deeds[0]!)) {
      insist(zombie !== undefined, 'lacks the field "zombie"');
      insist(zombie === EVERY_ZOMBIE || zombies.has(zombie!), `names no existing zombie: ${JSON.stringify(zombie)}`);
    } else insist(zombie === undefined, `has a "zombie", which "${deeds[0]}" does not take`);

    const pipe = (entry.block ?? entry.unblock)?.pipe;
    insist(pipe === undefined || pipe < pipes.length, `names no existing pipe: ${pipe}`);
    const hole = entry.clearSmoke?.hole;
    insist(hole === undefined || hole < holes.length, `names no existing smoke hole: ${hole}`);
  });
}

export function checkPipes(pipes: readonly Pipe[]): void {
  pipes.forEach(({ entryColumn, exitColumn }, index) =>
    demand(entryColumn !== exitColumn, `pipes[${index}] has its entrance and its exit in the same column`),
  );
}

/** The clock goes by the spacing and the count of waves, so a mark that says otherwise would mislead. */
function checkMarks(level: PlayableLevel): void {
  const spacing = spacingOf(level);
  const count = level.waves.length;
  level.waves.forEach(({ flag, final }, index) => {
    const number = index + 1;
    demand(
      flag !== (number % spacing !== 0),
      `wave ${number} has "flag": ${flag}, against a flagSpacing of ${spacing}`,
    );
    demand(final !== (number !== count), `wave ${number} of ${count} has "final": ${final}`);
  });
}

function checkLoot({ loot = [], waves }: PlayableLevel): void {
  loot.forEach(({ wave, zombie }, index) => {
    const { flagZombie, zombies } = waves[wave - 1] ?? {};
    demand(Boolean(zombie === null ? flagZombie : zombies?.[zombie]), `loot[${index}] names no zombie of the level`);
  });
}

/** The IDs of all that the level can create. An unknown type is refused here, before the battle starts. */
function zombieIdsOf(catalog: Catalog, level: PlayableLevel): Set<string> {
  const waves = installWaves(level);
  const instructions = waves.flatMap(({ roster, flag }) => [...roster.zombies, ...flag.zombies]);
  for (const { type } of instructions) typeOf(catalog, type);
  const children = waves
    .flatMap(({ portals }) => portals)
    .flatMap(({ family }, portal) => familyOf(catalog, family).map((_, child) => `p${portal + 1}.${child + 1}`));
  const ids = new Set([...instructions.map(({ id }) => id), ...children]);
  limit(ids.size, MAX_ZOMBIES, 'zombies in one battle');
  return ids;
}

export function checkBattle(catalog: Catalog, level: PlayableLevel, script: readonly ScriptEntry[] = []): void {
  const { waves, pipes = [], smokeHoles: holes = [] } = level;
  checkMarks(level);
  checkLoot(level);
  checkPipes(pipes);
  checkScript(script, { zombies: zombieIdsOf(catalog, level), pipes, holes });
  script.forEach(({ wave = 0 }, index) => {
    demand(wave <= waves.length, `script[${index}] names wave ${wave}, and the level has ${waves.length}`);
  });
}
