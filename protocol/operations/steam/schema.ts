import { List } from '../../schemas/building-blocks.js';
import { DisplayedLevel as level } from '../../schemas/game-terms.js';
import { Pipe, SmokeHole } from '../../schemas/level.js';
import { operation } from '../../schemas/operation.js';
import { Streams } from '../../schemas/streams.js';

const streams = Streams('global');

export const steam = {
  'steam.setup': operation(
    "Steam's smoke holes and pipes.",
    { level, streams },
    { smokeHoles: List(SmokeHole), pipes: List(Pipe) },
  ),
};
