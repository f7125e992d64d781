import { catalogWith } from '../../engine/data/catalog.js';
import type { Overrides } from '../../engine/data/game.js';
import type { Divergence } from '../../harness/results/schema.js';
import type { Lang } from '../../language/language.js';
import { nameOf } from '../../language/names.js';
import type { Input } from '../../protocol/operations.js';
import { PICTURE_WORDS } from '../../reports/pictures/chinese.js';
import type {
  Battle,
  BattleRequest,
  Depicted,
  DepictedBattle,
  Level,
  Mark,
  Wording,
} from '../../reports/pictures/depicted.js';
import { clockTime, say } from '../../reports/pictures/say.js';
import type { Exchange } from '../../reports/report.js';
import { partingOf } from './parting.js';

type Side = 'expected' | 'actual';

export function wordingOf(lang: Lang): Wording {
  return { words: PICTURE_WORDS[lang], nameOf: (id, kind = 'type') => nameOf(kind, id, lang) ?? id };
}

const ROLES = new Map<string, 'king' | 'fisherman'>([
  ['ZombieDarkKing', 'king'],
  ['ZombieBeachFisherman', 'fisherman'],
]);

/** A whole trace or the events of a play log, with as much as is known of its level. */
export function depictBattle(
  known: Pick<DepictedBattle, 'battle' | 'request' | 'mark'> & Partial<Pick<DepictedBattle, 'level'>> & Overrides,
  wording = wordingOf('en'),
): DepictedBattle {
  const { battle, request, mark, level = {}, gameData } = known;
  const roles = [...catalogWith(gameData).zombies].flatMap(([type, { ZombieClass }]) =>
    ROLES.has(ZombieClass) ? [[type, ROLES.get(ZombieClass)!] as const] : [],
  );
  return { kind: 'battle', level, request, battle, mark, roles: new Map(roles), ...wording };
}

/** An exchange holds only outputs that fit their operation's schema. */
export function depict(
  exchange: Exchange,
  side: Side,
  divergence?: Divergence,
  wording = wordingOf('en'),
): Depicted | undefined {
  const { op, input, [side]: output } = exchange;
  if (output === undefined) return undefined;
  if (op === 'level.generate') {
    const { gameData, streams } = input as Input<typeof op>;
    const costs = [...catalogWith(gameData).zombies].map(([type, { WavePointCost }]) => [type, WavePointCost] as const);
    // Two levels that are compared without their requests have guessed streams.
    const circumstances = divergence ? { markedWave: divergence.wave } : { streams };
    return { kind: 'level', level: output as Level, costs: new Map(costs), ...circumstances, ...wording };
  }
  if (op !== 'battle.run') return undefined;
  const { level, gameData } = input as Partial<BattleRequest>;
  const request = level && (input as BattleRequest);
  const mark = divergence && markOf(exchange, side, divergence, wording);
  return depictBattle({ battle: output as Battle, level, request, gameData, mark }, wording);
}

function markOf(
  { expected, actual }: Exchange,
  side: Side,
  divergence: Divergence,
  { words }: Wording,
): Mark | undefined {
  if (expected === undefined || actual === undefined) return undefined;
  const { time, isFirst, [side]: event } = partingOf(expected as Battle, actual as Battle, divergence);
  return { event, time, sentence: say(isFirst ? words.mark.parting : words.mark.later, { time: clockTime(time) }) };
}
