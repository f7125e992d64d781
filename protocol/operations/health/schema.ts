import { Fraction, Health, Hitpoints, Marker, zombie } from '../../schemas/battle/terms.js';
import { Fields, List, Name, Optional } from '../../schemas/building-blocks.js';
import { operation } from '../../schemas/operation.js';

export const health = {
  'health.snapshot': operation(
    "The initial health of the wave with this marker, and its threshold. The zombies are in the order of the board's list.",
    {
      marker: Marker,
      fraction: Fraction,
      zombies: List(
        Fields({
          marker: Marker,
          body: Hitpoints(),
          helmet: Optional(Hitpoints('Default 0.')),
          state: Optional(Name('Any name. By default one that counts.')),
          flags: zombie.flags,
        }),
      ),
    },
    { total: Health('`H₀`'), threshold: Health('`T`') },
  ),
};
