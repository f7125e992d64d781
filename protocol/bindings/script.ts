// A script as a request writes it. Each message names the place at fault, as `script[3]`.
import { EVERY_ZOMBIE, type Intervention, type ScriptEntry } from '../../engine/battle/script.js';
import { demand } from '../../engine/refusal.js';

/** The fields of a script entry that do not name its intervention. */
export const QUALIFIERS = ['at', 'wave', 'after', 'zombie'];
export const ZOMBIE_INTERVENTIONS = ['damage', 'kill', 'remove', 'state', 'conditions', 'move'];

type ValueOf<Kind extends string, Each = Extract<Intervention, { kind: Kind }>> = Kind extends keyof Each
  ? Each[Kind]
  : true;

/** A time, either `at` or `wave` with `after`, and one field that names the intervention. */
export type WrittenEntry = { at?: number; wave?: number; after?: number; zombie?: string } & {
  [Kind in Intervention['kind']]?: ValueOf<Kind>;
};

/** What a script may name. */
interface Cast {
  zombies: ReadonlySet<string>;
  pipes: readonly unknown[];
  holes: readonly unknown[];
}

/** Tags each entry for the engine, and refuses one that could never be carried out. */
export function readScript(script: readonly WrittenEntry[], { zombies, pipes, holes }: Cast): ScriptEntry[] {
  return script.map((entry, index) => {
    const insist = (holds: boolean, problem: string): void =>
      demand(holds, `script[${index}] ${problem}`, ['script', `${index}`]);
    const { at, wave, after, ...rest } = entry;
    const isTimed = at === undefined ? wave !== undefined && after !== undefined : (wave ?? after) === undefined;
    insist(isTimed, 'must have either "at", or "wave" and "after"');

    const kinds = Object.keys(entry).filter((field) => !QUALIFIERS.includes(field));
    insist(kinds.length === 1, `must do one thing, but has ${kinds.join(' and ') || 'nothing to do'}`);
    const kind = kinds[0]!;
    const { zombie } = entry;
    if (ZOMBIE_INTERVENTIONS.includes(kind)) {
      insist(zombie !== undefined, 'lacks the field "zombie"');
      insist(zombie === EVERY_ZOMBIE || zombies.has(zombie!), `names no existing zombie: ${JSON.stringify(zombie)}`);
    } else insist(zombie === undefined, `has a "zombie", which "${kind}" does not take`);

    const pipe = (entry.block ?? entry.unblock)?.pipe;
    insist(pipe === undefined || pipe < pipes.length, `names no existing pipe: ${pipe}`);
    const hole = entry.clearSmoke?.hole;
    insist(hole === undefined || hole < holes.length, `names no existing smoke hole: ${hole}`);
    return { kind, ...(at === undefined ? { wave, after } : { at }), ...rest } as ScriptEntry;
  });
}
