import { Bool, Double, Fields, Float32, List, Optional } from '../building-blocks.js';
import { Column, Count, DisplayedLevel, Family, Row, TypeId, ZombieLevel } from '../game-terms.js';
import { Pipe, SmokeHole } from '../level.js';
import { operation } from '../operation.js';
import { Streams } from '../streams.js';
import { Events } from './events.js';
import { At, deathDeeds, deed, moveDeed, Script } from './script.js';
import {
  Cell,
  Coordinate,
  Health,
  Hitpoints,
  Index,
  LEFT_ON_BOARD,
  MAX_GRID_ITEMS,
  MAX_SECONDS,
  option,
  PipeEnd,
  placedZombie,
  Seconds,
  seen,
  zombie,
  Zombies,
} from './terms.js';

const { until, tickRate, animations } = option;
const entrant = { size: zombie.size, launchable: zombie.launchable, state: zombie.state };
const { id, type, level, marker, x, row } = seen;

export const SmokeHoles = List(SmokeHole, { maxItems: MAX_GRID_ITEMS });
const pipeList = { maxItems: MAX_GRID_ITEMS, description: "A pipe's two columns must differ." };
export const Pipes = List(Pipe, pipeList);
const EndX = Optional(Coordinate("Where that end lies in its cell. By default at its column's centre."));

export const gridItems = {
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
  'smoke.passes': operation(
    'Feeds these lengths of time, one an update, to smoke that has just become active.',
    { steps: List(Seconds()) },
    {
      passes: List(Count, { description: 'How many passes each step dealt.' }),
      accumulated: Float32(0, 1e9, 'The time left over.'),
    },
  ),
  'smoke.targets': operation(
    'The plants that one pass hits. Of several in a cell, the oracle takes the first listed.',
    { hole: Cell, plants: List(Cell, { maxItems: 100 }) },
    { plants: List(Index('A zero-based index into `plants`, in ascending order.')) },
  ),
  'smoke.run': operation(
    'Smoke holes, all started at time 0.',
    {
      holes: SmokeHoles,
      plants: option.plants,
      script: Script({ at: At, clearSmoke: deed.clearSmoke }),
      until,
      tickRate,
      animations,
    },
    { events: Events('smoke.run') },
  ),
  'pipe.admits': operation(
    'Whether a zombie enters the pipe that has its entrance in this cell.',
    {
      entrance: Fields({ ...Cell.properties, x: EndX }),
      zombie: Fields({ type: TypeId, row: zombie.row, x: zombie.x, ...entrant }),
    },
    { enters: Bool() },
  ),
  'pipe.run': operation(
    'Zombies and pipes. In an update each pipe drops references, carries its zombies, admits new ones and damages its blockers, in that order.',
    {
      pipes: List(Fields({ ...Pipe.properties, entryX: EndX, exitX: EndX }), pipeList),
      zombies: Zombies({ ...placedZombie, level: zombie.level, marker: zombie.marker, ...entrant }),
      walking: option.walking,
      script: Script({ at: At, block: deed.block, unblock: deed.unblock, ...moveDeed, ...deathDeeds }),
      until,
      tickRate,
      animations,
    },
    {
      events: Events('pipe.run'),
      zombies: List(Fields({ id, level, marker, x, row, state: seen.state }), { description: LEFT_ON_BOARD }),
      blockers: List(
        Fields({ pipe: Index('Zero-based.'), end: PipeEnd, damage: Hitpoints('All that it has taken.') }),
        {
          description: 'Those standing at the end, by pipe and then in order of planting.',
        },
      ),
      health: Health('The remaining health of the wave with marker 0, at the end.'),
    },
  ),
};
