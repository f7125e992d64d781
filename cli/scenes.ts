import { catalogWith } from '../engine/data/catalog.js';
import type { Input, Output } from '../protocol/operations.js';
import { call } from '../protocol/oracle.js';
import type { Scene } from '../reports/pictures/scene.js';
import type { Exchange } from '../reports/report.js';
import { levelRequest } from './level-options.js';

export function levelScene({ gameData }: Input<'level.generate'>, level: Output<'level.generate'>): Scene {
  const costs = [...catalogWith(gameData).zombies].map(([type, { WavePointCost }]) => [type, WavePointCost] as const);
  return { kind: 'level', level, costs: new Map(costs) };
}

/** An exchange holds only outputs that fit their operation's schema. */
export function sceneOf(exchange: Exchange, side: 'expected' | 'actual'): Scene | undefined {
  const { op, input, [side]: output } = exchange;
  if (output === undefined) return undefined;
  if (op === 'level.generate') return levelScene(input as Input<typeof op>, output as Output<typeof op>);
  return undefined;
}

export function examples(): Scene[] {
  const request = levelRequest({ world: 'eighties', level: 36, seed: 7 });
  return [levelScene(request, call('level.generate', request))];
}
