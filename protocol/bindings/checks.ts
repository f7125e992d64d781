// What a battle's request must hold beyond its schema. Each message names the place at fault, as `pipes[3]`.
import type { ScriptEntry } from '../../engine/battle/script.js';
import { installWaves, spacingOf, type PlayableLevel } from '../../engine/battle/waves.js';
import { familyOf, typeOf, type Catalog } from '../../engine/data/catalog.js';
import type { Pipe } from '../../engine/generation/level.js';
import { demand, limit } from '../../engine/refusal.js';
import { readScript, type WrittenEntry } from './script.js';

export const MAX_ZOMBIES = 20_000;

const IN_LEVEL = ['level'];

export function checkPipes(pipes: readonly Pipe[], path = ['pipes']): void {
  pipes.forEach(({ entryColumn, exitColumn }, index) =>
    demand(entryColumn !== exitColumn, `pipes[${index}] has its entrance and its exit in the same column`, path),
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
      IN_LEVEL,
    );
    demand(final !== (number !== count), `wave ${number} of ${count} has "final": ${final}`, IN_LEVEL);
  });
}

function checkLoot({ loot = [], waves }: PlayableLevel): void {
  loot.forEach(({ wave, zombie }, index) => {
    const { flagZombie, zombies } = waves[wave - 1] ?? {};
    demand(
      Boolean(zombie === null ? flagZombie : zombies?.[zombie]),
      `loot[${index}] names no zombie of the level`,
      IN_LEVEL,
    );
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

/** Refuses a battle that could not be played, and gives its script as the engine takes it. */
export function checkBattle(
  catalog: Catalog,
  level: PlayableLevel,
  script: readonly WrittenEntry[] = [],
): ScriptEntry[] {
  const { waves, pipes = [], smokeHoles: holes = [] } = level;
  checkMarks(level);
  checkLoot(level);
  checkPipes(pipes, IN_LEVEL);
  const entries = readScript(script, { zombies: zombieIdsOf(catalog, level), pipes, holes });
  script.forEach(({ wave = 0 }, index) => {
    demand(wave <= waves.length, `script[${index}] names wave ${wave}, and the level has ${waves.length}`, [
      'script',
      `${index}`,
    ]);
  });
  return entries;
}
