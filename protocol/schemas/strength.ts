import { Bool, Float32, List, OneOf, Optional } from './building-blocks.js';
import { TypeId, ZombieLevel } from './game-terms.js';
import { operation } from './operation.js';

const Amount = (description?: string): ReturnType<typeof Float32> => Float32(0, 1e30, description);
const Rate = (description: string): ReturnType<typeof Float32> => Float32(-1e6, 1e6, description);
const zombie = { type: TypeId, zombieLevel: ZombieLevel };

export const strength = {
  'strength.stats': operation(
    "A new zombie's health and attack multiplier, after the leader marks and unmarks in `marks`.",
    { ...zombie, marks: Optional(List(OneOf(['mark', 'unmark']), { maxItems: 100 })) },
    { level: ZombieLevel, body: Amount(), helmet: Amount(), maxBody: Amount(), maxHelmet: Amount(), attack: Amount() },
  ),
  'strength.bite': operation(
    'What a zombie deals by biting for `seconds`. Its order of rounding is not established, so it is compared within 1e-5 relative.',
    {
      ...zombie,
      seconds: Float32(0, 3600),
      leader: Optional(Bool()),
      pace: Optional(Rate('The attack pace. Default 1.')),
      eatDpsRatio: Optional(Rate('`EatDPSRatio`. Default 0.')),
      extraRate: Optional(Rate("The instance's extra rate. Default 0.")),
      baseRate: Optional(Rate("The instance's base rate. Default 0.")),
    },
    { rate: Amount('The base bite rate.'), damage: Amount() },
  ),
};
