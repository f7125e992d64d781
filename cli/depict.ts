import { catalogWith } from '../engine/data/catalog.js';
import type { Input } from '../protocol/operations.js';
import type { Battle, BattleEvent, Level, Depicted } from '../reports/pictures/depicted.js';
import type { Exchange } from '../reports/report.js';
import { groupHeading, wordsFor } from './battle-words.js';

const ROLES = new Map<string, 'king' | 'fisherman'>([
  ['ZombieDarkKing', 'king'],
  ['ZombieBeachFisherman', 'fisherman'],
]);

function depictLevel({ gameData }: Input<'level.generate'>, level: Level): Depicted {
  const costs = [...catalogWith(gameData).zombies].map(([type, { WavePointCost }]) => [type, WavePointCost] as const);
  return { kind: 'level', level, costs: new Map(costs) };
}

function depictBattle({ gameData, level }: Partial<Input<'battle.run'>>, battle: Battle): Depicted {
  const roles = [...catalogWith(gameData).zombies].flatMap(([type, { ZombieClass }]) =>
    ROLES.has(ZombieClass) ? [[type, ROLES.get(ZombieClass)!] as const] : [],
  );
  return { kind: 'battle', level: level ?? {}, battle, roles: new Map(roles), wordsFor: lineFor };
}

function lineFor(event: BattleEvent): string | undefined {
  if (event.event === 'wave-started') return `wave ${event.wave} starts`;
  if (event.event === 'created') return `${event.zombie} ${event.type} arrives in row ${event.row}`;
  if (event.event === 'died' || event.event === 'carrier') return `${event.zombie} is ${groupHeading(event)}`;
  return event.event === 'won' ? 'the level is won' : wordsFor(event);
}

/** An exchange holds only outputs that fit their operation's schema. */
export function depict(exchange: Exchange, side: 'expected' | 'actual'): Depicted | undefined {
  const { op, input, [side]: output } = exchange;
  if (output === undefined) return undefined;
  if (op === 'level.generate') return depictLevel(input as Input<typeof op>, output as Level);
  if (op === 'battle.run') return depictBattle(input as Input<typeof op>, output as Battle);
  return undefined;
}
