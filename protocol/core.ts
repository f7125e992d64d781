import type { OperationName } from './operations.js';

/** What a remake should offer: each is a thing that a game does whole. The rest are probes, which isolate one step. */
export const CORE_OPERATIONS: readonly OperationName[] = [
  'plan.waves',
  'roster.waves',
  'strength.stats',
  'level.generate',
  'rows.pick',
  'spawn.wave',
  'clock.run',
  'portal.run',
  'smoke.run',
  'pipe.run',
  'victory.check',
  'battle.run',
];
