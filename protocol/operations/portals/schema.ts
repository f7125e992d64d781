import { Events } from '../../schemas/battle/events.js';
import { MAX_SECONDS, option, seen } from '../../schemas/battle/terms.js';
import { Bool, Double, Fields, List, Optional } from '../../schemas/building-blocks.js';
import { Column, DisplayedLevel, Family, Row, TypeId, ZombieLevel } from '../../schemas/game-terms.js';
import { operation } from '../../schemas/operation.js';
import { Streams } from '../../schemas/streams.js';

const { until, tickRate, animations } = option;
const { id, type, level, marker, x, row } = seen;

export const portals = {
  'portal.queue': operation(
    "A new portal's queue, front first.",
    { family: Family, streams: Streams('library') },
    { queue: List(TypeId) },
  ),
  'portal.child': operation(
    "The level of a portal's child at a displayed level.",
    { level: DisplayedLevel, streams: Streams('global') },
    { level: ZombieLevel },
  ),
  'portal.run': operation(
    'The life of one portal, `p1`, whose children are `p1.1`, `p1.2` and so on. They neither walk nor die.',
    {
      family: Family,
      row: Row,
      column: Column,
      level: DisplayedLevel,
      createdAt: Optional(
        Double(0, MAX_SECONDS, 'It is created at the start of update `round(createdAt · tickRate)`. Default 0.'),
      ),
      rush: option.rush,
      until,
      tickRate,
      animations,
      streams: Streams('global', 'library'),
    },
    {
      events: Events('portal.run'),
      children: List(Fields({ id, type, level, marker, x, row, pace: seen.pace })),
      blocking: Bool('Whether the portal itself blocks victory at the end.'),
    },
  ),
};
