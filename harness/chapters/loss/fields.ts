import type { Aspect } from '../../../protocol/aspects.js';
import { also, field, type Exceptions, type Rules, type SpotOf, type Tables } from '../../judge/field.js';
import { atTheEnd, spent } from '../battle/timed.js';
import { typeRules } from '../data/fields.js';

export const aspect: Aspect = 'timing';
export const exceptions: Exceptions = { plan: ['PROGRESS-01', 'PROGRESS-02', 'PROGRESS-03', 'PROGRESS-04'] };

function lossRules({ input }: SpotOf<'loss.check'>): Rules {
  const rests = input.zombies.flatMap(({ type, state, flags, canTriggerWin }) => [
    ...also(state !== undefined || flags !== undefined, 'LOSS-05'),
    ...(canTriggerWin === undefined ? typeRules(input, type, 'CanTriggerZombieWin') : []),
  ]);
  const isExempt = input.zombies.some(({ canTriggerWin, marker = 0 }) => canTriggerWin === false || marker < 0);
  return [input.shiftedBoundary ? 'LOSS-04' : isExempt ? 'LOSS-02' : 'LOSS-01', ...rests];
}

export const tables: Tables<'loss.check' | 'progress.next' | 'progress.run'> = {
  'loss.check': [field('lost', 'timing', 'whether the level is lost', lossRules)],
  'progress.next': [
    field('level', 'plan', 'the level that was won', 'PLAN-01'),
    field('progress', 'plan', 'the progress afterwards', 'PROGRESS-01'),
    field('nextLevel', 'plan', 'the next level', ({ input }) => (input.reply === null ? 'PROGRESS-01' : 'PROGRESS-02')),
  ],
  'progress.run': [
    [
      atTheEnd('levels.*.level', 'plan', 'the {ith} level played', 'PROGRESS-01'),
      atTheEnd('levels.*.lootRecords', 'rewards', 'the loot records after the {ith} level', 'LOOT-02'),
      atTheEnd('levels.*.rows.*', 'placement', "the {ith} level, {jth} zombie's row", 'PROGRESS-03'),
      atTheEnd('levels.*.outcome', 'timing', "the {ith} level's outcome", 'WIN-02'),
    ],
    atTheEnd('progress', 'plan', 'the progress at the end', 'PROGRESS-01'),
    atTheEnd('end', 'plan', 'why the run ended', 'PROGRESS-02'),
    ...['designer', 'materializer', 'wave', 'global', 'library'].map((stream) => spent(stream, 'PROGRESS-04')),
  ],
};
