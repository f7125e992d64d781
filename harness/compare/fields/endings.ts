import { also, field, type SpotOf, type Tables } from '../field.js';
import { typeRules } from './data.js';

type Victory = SpotOf<'victory.check'>;
type Survivor = Victory['input']['zombies'][number];

/** What decides whether one zombie blocks. The flag gate, and blocking while dying, are assumed. */
function blockingRules({ type, class: kind, conditions = [], flags, state, removed }: Survivor): string {
  const rests = also(flags !== undefined || state !== undefined || removed, 'WIN-09');
  if (type === 'renai_toxicwater' || type === 'witch') return 'WIN-05';
  if (conditions.some((name) => /^(squidified|devouring|0xa0)$/.test(name))) return 'WIN-07';
  if (kind || conditions.length > 0 || /barrel|statue/.test(type)) return `WIN-06 DATA-06${rests}`;
  return `${(flags ?? 0) & 0x1000 ? 'WIN-08' : 'WIN-03'}${rests}`;
}

/** Both lists ascend, so the lesser index is a zombie that only one side has. */
function blockerRules({ input, expected = Infinity, actual = Infinity }: Victory): string {
  const zombie = input.zombies[Math.min(expected as number, actual as number)];
  return zombie ? blockingRules(zombie) : 'WIN-03';
}

function boardRules(rule: string, { input: { zombies } }: Victory): string {
  return [rule, ...new Set(zombies.map(blockingRules))].join(' ');
}

function lossRules({ input }: SpotOf<'loss.check'>): string {
  const rests = input.zombies.map(
    ({ type, state, flags, canTriggerWin }) =>
      also(state !== undefined || flags !== undefined, 'LOSS-05') +
      (canTriggerWin === undefined ? typeRules(input, type, 'CanTriggerZombieWin') : ''),
  );
  const isExempt = input.zombies.some(({ canTriggerWin, marker = 0 }) => canTriggerWin === false || marker < 0);
  return `${input.shiftedBoundary ? 'LOSS-04' : isExempt ? 'LOSS-02' : 'LOSS-01'}${[...new Set(rests)].join('')}`;
}

export const endings: Tables<'victory.checks' | 'victory.check' | 'loss.check' | 'progress.next'> = {
  'victory.checks': [
    field('ran', 'timing', 'the number of checks run', 'WIN-01'),
    field('won', 'timing', 'whether the level is won', 'WIN-01'),
  ],
  'victory.check': [
    field('blocking.~', 'timing', 'the order of the blocking zombies', ''),
    field('blocking.*', 'timing', 'the {ith} blocking zombie', blockerRules, {
      // Past the first difference the two lists are out of step.
      when: ({ oracle, output, i }) => oracle.blocking.slice(0, i).every((index, at) => output.blocking[at] === index),
    }),
    field('clear', 'timing', 'whether the board is clear', (at) =>
      boardRules(at.input.portals?.length ? 'PORTAL-08' : 'WIN-03', at),
    ),
    field('won', 'timing', 'whether the level is won', (at) => boardRules('WIN-02', at)),
  ],
  'loss.check': [field('lost', 'timing', 'whether the level is lost', lossRules)],
  'progress.next': [
    field('level', 'plan', 'the level that was won', 'PLAN-01'),
    field('progress', 'plan', 'the progress afterwards', 'PROGRESS-01'),
    field('nextLevel', 'plan', 'the next level', ({ input }) => (input.reply === null ? 'PROGRESS-01' : 'PROGRESS-02')),
  ],
};
