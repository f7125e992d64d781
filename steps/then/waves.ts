import { PLANS, ROSTERS } from '../details/roster.js';
import { expectThat, nth } from '../support/errors.js';
import { Expected } from '../support/expected.js';
import { show } from '../support/show.js';
import { step, steps } from '../support/step.js';
import { expectRows, filledRows, rowsOf, type Table } from '../support/tables.js';
import { names } from '../support/words.js';

export const waveThens = steps('Then', 'The waves of a level', [
  step('wave {int} has a budget of {expected}', 'The points that it may spend.', (s, wave: number, text: string) =>
    s.inEachTry(s.read('budgets', PLANS), ({ waves }) =>
      new Expected(text).check(`wave ${wave}'s budget`, [nth('wave', waves, wave).budget]),
    ),
  ),
  step('wave {int} buys {expected}', 'The types of all its instructions.', (s, wave: number, text: string) =>
    s.inEachTry(s.read('rosters', ROSTERS), (rosters) =>
      new Expected(text).check(
        `wave ${wave}'s zombies`,
        nth('wave', rosters, wave).map(({ type }) => type),
      ),
    ),
  ),
  step('wave {int} holds:', 'All its instructions, by type, level and leader.', (s, wave: number, table: Table) => {
    const rows = filledRows(table, ['type', 'level', 'leader']);
    s.inEachTry(s.read('rosters', ROSTERS), (rosters) =>
      expectRows(`wave ${wave}'s instructions`, nth('wave', rosters, wave), rows),
    );
  }),
  step(
    'each wave, leaders aside, leaves {expected} of its points at these costs:',
    'Prices each roster by a table of type and cost.',
    (s, text: string, table: Table) => {
      const costs = new Map(rowsOf(table, ['type', 'cost']).map(({ type, cost }) => [type, Number(cost)]));
      s.inEachTry(s.read('budgets', { 'level.generate': ({ waves }) => waves }), (waves) => {
        expectThat(waves.length > 0, 'some waves', 'none');
        for (const [index, { budget, zombies }] of waves.entries()) {
          for (const { type } of zombies) expectThat(costs.has(type), "only the world's types", type);
          const spent = zombies.reduce((sum, { type, leader }) => sum + (leader ? 0 : costs.get(type)!), 0);
          new Expected(text).check(`the points left in wave ${index + 1}`, [budget - spent]);
        }
      });
    },
  ),
  step(
    'each wave with music has a type that goes with it:',
    "Holds Jam's events to a table of music and types.",
    (s, table: Table) => {
      const wanted = new Map(
        filledRows(table, ['music', 'types']).map(({ music, types = 'none' }) => [music, names(types)]),
      );
      const tries = s.read<{ music: string; held: string[] }[]>('music', {
        'jam.apply': ({ events }) => events.map(({ music, type }) => ({ music, held: [type] })),
        'level.generate': ({ waves }) =>
          waves.flatMap(({ jam, zombies }) =>
            jam === null ? [] : [{ music: jam, held: zombies.map(({ type }) => type) }],
          ),
      });
      s.inEachTry(tries, (events) => {
        expectThat(events.length > 0, 'a wave with music', 'none');
        for (const { music, held } of events) {
          const types = wanted.get(music) ?? [];
          expectThat(
            held.some((type) => types.includes(type)),
            `with ${music}: ${types.join(' or ') || 'no wave'}`,
            show(held),
          );
        }
      });
    },
  ),
  step(
    'each wave holds the replacements that its event names, and no others',
    "Jam's rosters agree with its events.",
    (s) => {
      const tries = s.read('replacements', { 'jam.apply': (output, input) => ({ ...output, before: input.waves }) });
      s.inEachTry(tries, ({ waves, events, before }) => {
        expectThat(events.length > 0, 'some events', 'none at all');
        for (const { wave } of events) nth('wave', before, wave);
        for (const [index, old] of before.entries()) {
          const zombies = nth('wave', waves, index + 1);
          const { type: named, count = 0 } = events.find(({ wave }) => wave === index + 1) ?? {};
          const added = zombies.map(({ type }) => type).filter((type) => !old.some((zombie) => zombie.type === type));
          expectThat(
            zombies.length === old.length && added.length === count && added.every((type) => type === named),
            `in wave ${index + 1}: ${old.length} zombies, ${count} of them ${named ?? 'new'}`,
            `${zombies.length} zombies, and the new ones ${show(added)}`,
          );
        }
      });
    },
  ),
]);
