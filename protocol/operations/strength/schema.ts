import { Events } from '../../schemas/battle/events.js';
import { At, moveZombie, Script } from '../../schemas/battle/script.js';
import { option, placedZombie, zombie, Zombies } from '../../schemas/battle/terms.js';
import { Bool, Float32, List, OneOf, Optional } from '../../schemas/building-blocks.js';
import { Count, DisplayedLevel as level, TypeId, ZombieLevel } from '../../schemas/game-terms.js';
import { operation } from '../../schemas/operation.js';
import { Streams } from '../../schemas/streams.js';

const streams = Streams('materializer');
const Amount = (description?: string): ReturnType<typeof Float32> => Float32(0, 1e30, description);
const Rate = (description: string): ReturnType<typeof Float32> => Float32(-1e6, 1e6, description);
const ofLevel = { type: TypeId, zombieLevel: ZombieLevel };
const { until, tickRate, walking } = option;

export const strength = {
  'strength.request': operation(
    'The zombie levels that a level asks for.',
    { level },
    {
      value: Float32(0, 10),
      lower: ZombieLevel,
      upper: ZombieLevel,
      threshold: Float32(-100, 100, 'The bound of STRENGTH-03, by its formula even when the levels are equal.'),
    },
  ),
  'strength.roll': operation(
    'The zombie levels of `count` instructions.',
    { level, count: Count, streams },
    { levels: List(ZombieLevel) },
  ),
  'strength.stats': operation(
    "A new zombie's health and attack multiplier, after the leader marks and unmarks in `marks`.",
    { ...ofLevel, marks: Optional(List(OneOf(['mark', 'unmark']), { maxItems: 100 })) },
    { level: ZombieLevel, body: Amount(), helmet: Amount(), maxBody: Amount(), maxHelmet: Amount(), attack: Amount() },
  ),
  'strength.bite': operation(
    'What a zombie deals by biting for `seconds`. Its order of rounding is not established, so it is compared within 1e-5 relative.',
    {
      ...ofLevel,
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

export const leaders = {
  'leader.run': operation(
    "Follows zombies to a leader's retreat and removal.",
    {
      zombies: Zombies({ ...placedZombie, leader: zombie.leader }),
      walking,
      script: Script({ at: At, ...moveZombie }),
      until,
      tickRate,
    },
    { events: Events('leader.run') },
  ),
};
