// Most drills are set in Egypt only because they need some world. A remake without it gets them in one that it has.
import { catalogWith, type WorldName } from '../../engine/data/catalog.js';
import type { Hello } from '../../protocol/subject.js';
import { isWithin } from '../../protocol/worlds.js';
import type { Drill } from './drill.js';

const HOME = 'egypt';
/** Its planks would leave the drills of rows only two. */
const LAST_CHOICE = 'pirate';
const NAMING_FIELDS = ['world', 'type', 'flagZombie'];

function standInsOf(world: WorldName): Map<unknown, string | undefined> {
  const { basic, flag, pool } = catalogWith().worlds.get(world)!;
  const like = (part: string): string | undefined => pool.find((type) => type.includes(part));
  return new Map([
    [HOME, world],
    ['mummy', basic],
    ['mummy_flag', flag],
    ['mummy_armor1', like('armor1')],
    ['mummy_armor2', like('armor2')],
    ['egypt_gargantuar_danger', like('gargantuar')],
  ]);
}

function transplanted(exercise: object, worlds: readonly WorldName[]): object {
  if (worlds.includes(HOME)) return exercise;
  const standIns = standInsOf(worlds.find((world) => world !== LAST_CHOICE) ?? LAST_CHOICE);
  const rename = (field: string, value: unknown): unknown =>
    (NAMING_FIELDS.includes(field) && standIns.get(value)) || value;
  return JSON.parse(JSON.stringify(exercise, rename)) as object;
}

/** The part of a drill that a subject's worlds allow. If that is none of it, it stays whole, and will be unsupported. */
export function exercisesFor({ worlds, runsOn }: Hello, { op, exercises }: Drill): object[] {
  if (!worlds) return exercises();
  const moved = exercises().map((exercise) => transplanted(exercise, worlds));
  const allowed = moved.filter((exercise) => isWithin(worlds, op, exercise, runsOn));
  return allowed.length > 0 ? allowed : moved;
}
