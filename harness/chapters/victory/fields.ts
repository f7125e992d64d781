import type { RuleId } from '../../../engine/rule-id.js';
import type { Aspect } from '../../../protocol/aspects.js';
import { also, field, type Rules, type SpotOf, type Tables } from '../../judge/field.js';

export const aspect: Aspect = 'timing';

type Victory = SpotOf<'victory.check'>;

type Survivor = Victory['input']['zombies'][number];

/** What decides whether one zombie blocks. The flag gate, and blocking while dying, are assumed. */
function blockingRules({ type, class: kind, conditions = [], flags, state, removed }: Survivor): Rules {
  const rests = also(flags !== undefined || state !== undefined || removed, 'WIN-09');
  if (type === 'renai_toxicwater' || type === 'witch') return ['WIN-05'];
  if (conditions.some((name) => ['squidified', 'devouring', '0xa0'].includes(name))) return ['WIN-07'];
  if (kind || conditions.length > 0 || /barrel|statue/.test(type)) return ['WIN-06', 'DATA-06', ...rests];
  return [(flags ?? 0) & 0x1000 ? 'WIN-08' : 'WIN-03', ...rests];
}

/** Both lists ascend, so the lesser index is a zombie that only one side has. */
function blockerRules({ input, expected = Infinity, actual = Infinity }: Victory): Rules {
  const zombie = input.zombies[Math.min(expected as number, actual as number)];
  return zombie ? blockingRules(zombie) : ['WIN-03'];
}

function boardRules(rule: RuleId, { input: { zombies } }: Victory): Rules {
  return [rule, ...zombies.flatMap(blockingRules)];
}

export const tables: Tables<'victory.checks' | 'victory.check'> = {
  'victory.checks': [
    field('ran', 'timing', 'the number of checks run', 'WIN-01'),
    field('won', 'timing', 'whether the level is won', 'WIN-01'),
  ],
  'victory.check': [
    field('blocking.~', 'timing', 'the order of the blocking zombies', []),
    field('blocking.*', 'timing', 'the {ith} blocking zombie', blockerRules, {
      // Past the first difference the two lists are out of step.
      when: ({ oracle, output, i }) => oracle.blocking.slice(0, i).every((index, at) => output.blocking[at] === index),
    }),
    field('clear', 'timing', 'whether the board is clear', (at) =>
      boardRules(at.input.portals?.length ? 'PORTAL-08' : 'WIN-03', at),
    ),
    field('won', 'timing', 'whether the level is won', (at) => boardRules('WIN-02', at)),
  ],
};
