import { biteDamage, biteRate, markedAsLeader, strengthOf } from '../../engine/battle/strength.js';
import { typeOf } from '../../engine/data/catalog.js';
import type { strength as schemas } from '../schemas/strength.js';
import type { Bindings } from './binding.js';

export const strength: Bindings<typeof schemas> = {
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
};
