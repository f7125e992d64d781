import { designerOf } from '../../../engine/data/catalog.js';
import { JAM_COUNT, JAM_SCHEDULE, JAM_TYPES, musicCandidates, type Music } from '../../../engine/generation/jam.js';
import type { RuleId } from '../../../engine/rule-id.js';
import type { ShownLevel, ShownZombie } from '../../../files/game/shown-level.js';
import type { Input, Output } from '../../../protocol/operations.js';
import { breach, inWave, type Inspection } from '../../judge/inspection.js';
import { anyOf, listed } from '../../judge/values.js';
import { byWave, type Design } from '../interpolation/invariants.js';
import { outcomesOf } from '../interpolation/outcomes.js';

/** JAM-02, JAM-03, JAM-06 */
export const JAM_DESIGN: Design = {
  noun: 'Jam music',
  rules: ['JAM-02', 'JAM-03', 'JAM-06', 'JAM-07', 'JAM-08'],
  schedule: JAM_SCHEDULE,
  candidatesAt: musicCandidates,
  candidateRule: 'JAM-02',
  actionsOf: ({ jam }) => (jam === undefined ? undefined : jam === null ? [] : [{ type: jam }]),
};

/** No generated wave is empty, and no documented rule says whether one would get its music. */
export function jamAsLevel({ level, waves }: Input<'jam.apply'>, output: Output<'jam.apply'>): ShownLevel | undefined {
  if (waves.some((zombies) => zombies.length === 0)) return undefined;
  const jammed = byWave(waves.length, output.events).map(([event], index) => ({
    zombies: output.waves[index] ?? [],
    jam: event?.music ?? null,
  }));
  return { world: 'eighties', level, waves: jammed };
}

const REPLACEMENTS: readonly string[] = Object.values(JAM_TYPES).flat();

export const isReplacement = (type: string): boolean => REPLACEMENTS.includes(type);

/** Whether a zombie of this type can be in its wave without having been bought. JAM-07 */
export function mayBeJams({ world, waves }: ShownLevel, index: number, type: string): boolean {
  return designerOf(world!) === 'jam' && waves[index]!.jam !== null && isReplacement(type);
}

export function runAtEnd(zombies: readonly ShownZombie[], belongs: (zombie: ShownZombie) => boolean): number {
  return zombies.length - 1 - zombies.findLastIndex((zombie) => !belongs(zombie));
}

/**
 * How many of a wave's last instructions can be Jam's, from fewest to most: [0] for a wave that Jam left alone, and []
 * if there is no telling. JAM-07, JAM-08, JAM-09, JAM-10
 */
export function checkReplacements(shown: ShownLevel, index: number, seen: Inspection): number[] {
  const { jam, zombies } = shown.waves[index]!;
  if (jam === null || designerOf(shown.world!) !== 'jam') return [0];
  if (jam === undefined || shown.level === undefined || !Object.hasOwn(JAM_TYPES, jam)) return [];
  if (zombies.length === 0) return [0];
  seen.check('JAM-07', 'JAM-08', 'JAM-09');

  const types: readonly string[] = JAM_TYPES[jam as Music];
  const counts = [...new Set(outcomesOf(JAM_COUNT, shown.level).map((count) => Math.min(count, zombies.length)))];
  const fewest = counts[0]!;
  const tail = zombies.slice(-fewest);
  const { type } = zombies.at(-1)!;
  const run = types.includes(type) ? runAtEnd(zombies, (zombie) => zombie.type === type && !zombie.leader) : 0;
  const total = zombies.filter((zombie) => types.includes(zombie.type)).length;
  // A type that was selected may have been bought as well, so only one that was not shows the exact count.
  const isJamsAlone = shown.types !== undefined && !shown.types.includes(type);
  const isScattered = isJamsAlone && zombies.slice(0, zombies.length - run).some((zombie) => zombie.type === type);
  const possible = counts.filter((count) => (isJamsAlone ? count === run : count <= run));
  if (possible.length > 0 && !isScattered) {
    if (tail.every(({ leader }) => leader !== undefined)) seen.check('JAM-10');
    return possible;
  }

  // A wave that ends with another type may have a replacement that JAM-07 does not list.
  const ofTheList: RuleId[] = types.includes(type) ? [] : ['JAM-07'];
  const report = (rule: RuleId, expected: string, actual: string, restsOn = ofTheList): [] => {
    seen.refute(rule, { ...breach(inWave(index), expected, actual), restsOn });
    return [];
  };
  const ofMusic = zombies.slice(zombies.length - runAtEnd(zombies, (zombie) => types.includes(zombie.type)));
  const ending = `it ends with ${listed(tail.map((zombie) => zombie.type))}`;
  if (total === 0) return report('JAM-07', `${anyOf(types)} as the replacement for ${jam}`, `none; ${ending}`);
  if (ofMusic.some((zombie) => zombie.type !== type))
    return report(
      'JAM-07',
      'one replacement type for the whole event',
      listed(ofMusic.map((zombie) => zombie.type)),
      run > counts.at(-1)! ? ['JAM-08'] : undefined,
    );
  if (ofMusic.some(({ leader }) => leader) && ofMusic.length >= fewest)
    return report('JAM-10', 'no leader among the replacements', `a leader ${type}`);
  if (total > run && total >= fewest)
    return report(
      'JAM-09',
      `every replacement (${anyOf(types)}) at the end of the wave`,
      `${run} of ${total} there`,
      run > 0 && !isScattered ? ['JAM-08'] : undefined,
    );
  return report('JAM-08', `${anyOf(counts)} replaced at level ${shown.level}`, `${total} of ${anyOf(types)}`);
}
