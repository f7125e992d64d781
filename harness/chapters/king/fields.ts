import { typeOf } from '../../../engine/data/catalog.js';
import { gameWith } from '../../../engine/data/game.js';
import type { RuleId } from '../../../engine/rule-id.js';
import type { Aspect } from '../../../protocol/aspects.js';
import { also, drawCount, field, FIXED, type Rules, type Spot, type SpotOf, type Tables } from '../../judge/field.js';

export const aspect: Aspect = 'placement';

type Placing = SpotOf<'king.place'>;

const NAMED = ['dark_king', 'beach_fisherman'];

/** The two types are documented by name. That the placement goes by class is assumed. */
function byClass({ input }: Placing): Rules {
  const { catalog } = gameWith(input);
  const classOf = (type: string): string => typeOf(catalog, type).ZombieClass;
  const hasNamesake = input.others?.some(({ type }) => type !== input.type && classOf(type) === classOf(input.type));
  return also(!NAMED.includes(input.type) || hasNamesake || input.gameData?.zombies, 'KING-10');
}

/** Which free row the shuffle gives is inferred. That the row is a free one is documented. */
function kingRowRules({ input, oracle, actual }: Placing): Rules {
  if (oracle.rejected) return ['KING-10'];
  const isKing = input.type === 'dark_king';
  const holder = input.others?.find(({ type, row }) => type === input.type && row === actual);
  if (isKing && actual === input.row) return ['KING-01'];
  if (holder) return [holder.removed || holder.state ? 'KING-04' : isKing ? 'KING-01' : 'KING-02'];
  return oracle.row === input.row ? ['KING-02'] : ['KING-05', 'KING-08'];
}

const placing = (rule: RuleId) => (at: Placing) => [rule, ...byClass(at)];

const position = (rule: RuleId) => (at: Placing) => (at.oracle.rejected ? 'KING-10' : [rule, ...byClass(at)]);

const shuffle = { decidedBy: ({ log }: Spot) => log };

export const tables: Tables<'king.place'> = {
  'king.place': [
    field('rejected', 'placement', 'whether the newcomer is rejected', placing('KING-06'), FIXED),
    field('row', 'placement', "the newcomer's row", (at: Placing) => [...kingRowRules(at), ...byClass(at)], shuffle),
    field('x', 'placement', "the newcomer's X", position('KING-05'), FIXED),
    field('y', 'placement', "the newcomer's Y", position('KING-08'), shuffle),
    field('state', 'placement', "the newcomer's state", placing('KING-06'), FIXED),
    field('removed', 'placement', "the newcomer's removal", placing('KING-06'), FIXED),
    field('others.*', 'placement', 'the {ith} older zombie', 'KING-07', FIXED),
    drawCount('library', placing('KING-08')),
  ],
};
