import { freshBoard } from '../../../engine/battle/board.js';
import { createZombie } from '../../../engine/battle/spawn.js';
import { biteDamage, biteRate, markedAsLeader, strengthOf } from '../../../engine/battle/strength.js';
import { typeOf } from '../../../engine/data/catalog.js';
import { drawZombieLevel, requestedLevels } from '../../../engine/generation/zombie-level.js';
import type { Bindings } from '../../bindings/binding.js';
import { eventsOf, play } from '../../bindings/board.js';
import { kindsReportedBy } from '../../events.js';
import type * as schemas from './schema.js';

export const strength: Bindings<typeof schemas.strength & typeof schemas.leaders> = {
  'strength.request': ({ level }, { settings }) => requestedLevels(settings, level),
  'strength.roll': ({ level, count }, { settings }, { materializer }) => {
    const requested = requestedLevels(settings, level);
    return { levels: Array.from({ length: count }, () => drawZombieLevel(requested, materializer)) };
  },
  'strength.stats': ({ type, zombieLevel, marks = [] }, { settings, catalog }) => {
    let zombie = strengthOf(settings, typeOf(catalog, type), zombieLevel);
    for (const mark of marks) if (mark === 'mark') zombie = markedAsLeader(settings, zombie);
    const { level, body, helmet, maxBody, maxHelmet, attack } = zombie;
    return { level, body, helmet, maxBody, maxHelmet, attack };
  },
  'strength.bite': (input, { settings, catalog }) => {
    const type = typeOf(catalog, input.type);
    const plain = strengthOf(settings, type, input.zombieLevel);
    const zombie = input.leader ? markedAsLeader(settings, plain) : plain;
    const rate = biteRate(type, zombie, input);
    return { rate, damage: biteDamage(rate, zombie, input.pace ?? 1, input.seconds) };
  },
  'leader.run': (input, game, streams) => {
    const board = freshBoard(game, streams, input);
    for (const zombie of input.zombies) createZombie(board, zombie);
    play(board, input);
    return { events: eventsOf(board, kindsReportedBy('leader.run')) };
  },
};
