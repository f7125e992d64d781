import type { JsonNode } from '../json-node.js';
import type { GameObject } from './table.js';

/** The game's own Endless files hold a pool and designers, from which it generates each level. */
export function refuseTemplate(root: JsonNode, objects: readonly GameObject[]): void {
  if (!objects.some(({ objclass }) => /^DangerRoom(Module|.*Generator|.*Designer)/.test(objclass))) return;
  root.refuse(
    'this is an Endless template, from which the game generates levels, and it is not read; to generate from its ' +
      'pool, give --game-data a file such as {"worlds": {"egypt": {"pool": ["ra", "explorer"]}}}',
  );
}
