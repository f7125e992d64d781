import { Bool, Fields, Float32, Int, List, Name, OneOf, Optional } from '../building-blocks.js';
import { Count, Row, TypeId, World } from '../game-terms.js';
import { operation } from '../operation.js';
import { Streams } from '../streams.js';
import { Events } from './events.js';
import { At, deed, moveDeed, Script } from './script.js';
import {
  CircleKind,
  circleTraits,
  Fraction,
  Health,
  History,
  Index,
  LEFT_ON_BOARD,
  option,
  placedZombie,
  RowRequest,
  rowState,
  Seconds,
  seen,
  SpawnInstruction,
  stage,
  zombie,
  Zombies,
} from './terms.js';

const time = Optional(Seconds('The game time. Default 0.'));
const Weights = (description: string): ReturnType<typeof List<ReturnType<typeof Float32>>> =>
  List(Float32(0, 100), { description });
const occupant = { type: TypeId, row: Row, state: zombie.state, removed: zombie.removed };
const newcomer = {
  type: TypeId,
  row: zombie.row,
  x: zombie.x,
  leader: zombie.leader,
  state: zombie.state,
  ...circleTraits,
};
const position = { x: seen.x, y: seen.y, row: seen.row };

export const placement = {
  'rows.pick': operation(
    'A random row for each type in turn, starting on a fresh board.',
    { world: World, types: List(TypeId), streams: Streams('wave') },
    { rows: List(Row) },
  ),
  'rows.weights': operation(
    "The five rows' weights for the next random choice.",
    { world: World, type: TypeId, time, ...rowState },
    { base: Weights('By row (ROW-07).'), adjusted: Weights('By row (ROW-09).') },
  ),
  'rows.choose': operation(
    "The rows of one action's instructions, which may be fixed or repeated, on a board with a history.",
    {
      world: World,
      zombies: List(Fields({ type: TypeId, row: RowRequest })),
      time,
      ...rowState,
      streams: Streams('wave'),
    },
    { rows: List(Row), history: History },
  ),
  'spawn.wave': operation(
    "Runs one wave's actions at time 0, with their hooks, and records its health. Nothing is erased. The second zombie of the first action has the ID `1.2`.",
    {
      world: World,
      actions: List(
        Fields({
          zombies: List(SpawnInstruction, { maxItems: 1000 }),
          plantFood: Optional(Int(0, 10_000, 'Its quota. Default 0.')),
          music: Optional(Name('A Jam to announce.')),
        }),
        { maxItems: 10 },
      ),
      marker: Optional(Int(0, 10_000, "The wave's marker. Default 0.")),
      zombies: Optional(Zombies({ id: zombie.id, ...occupant, x: zombie.x, marker: zombie.marker })),
      circle: Optional(CircleKind),
      fraction: Optional(Fraction),
      rush: option.rush,
      ...stage,
      ...rowState,
      streams: Streams('wave', 'library'),
    },
    {
      zombies: List(
        Fields({
          id: seen.id,
          type: seen.type,
          ...position,
          state: seen.state,
          removed: seen.removed,
          stunned: seen.stunned,
        }),
        { description: "The board's list afterwards: those that were there, then the new ones." },
      ),
      total: Health('`H₀`, over all the zombies with this marker.'),
      threshold: Optional(Health('`T`, if `fraction` was given.')),
      history: History,
      events: Events('spawn.wave'),
    },
  ),
  'king.place': operation(
    "A newcomer's own placement, from the row that it arrived in. Only Kings and Fishermen have one: any other stays put.",
    {
      type: TypeId,
      row: Row,
      x: zombie.x,
      others: Optional(Zombies(occupant, "The rest of the board's list.")),
      streams: Streams('library'),
    },
    {
      rejected: Bool(),
      ...position,
      state: seen.state,
      removed: seen.removed,
      others: List(Fields({ row: seen.row, state: seen.state, removed: seen.removed }), { description: 'Afterwards.' }),
    },
  ),
  'circle.capture': operation(
    'Announces one zombie to a board with an active circle. Its own placement does not run.',
    { circle: CircleKind, zombie: Fields(newcomer) },
    { moved: Bool(), ...position, tracked: Bool(), stunned: seen.stunned },
  ),
  'circle.run': operation(
    'The life of the circle, on a board that starts without one. Nobody walks.',
    {
      zombies: Optional(Zombies(placedZombie)),
      script: Script({
        at: At,
        circle: deed.circle,
        arrive: Optional(
          Fields({ id: zombie.id, ...newcomer }, 'Adds a zombie and announces it. Its own placement does not run.'),
        ),
        ...moveDeed,
      }),
      until: option.until,
      tickRate: option.tickRate,
      animations: option.animations,
    },
    {
      events: Events('circle.run'),
      zombies: List(Fields({ id: seen.id, ...position, stunned: seen.stunned }), { description: LEFT_ON_BOARD }),
    },
  ),
  'food.carriers': operation(
    "Hands an action's plant food to its zombies.",
    { quota: Count, types: List(TypeId) },
    { carriers: List(Index('A zero-based index into `types`.')), unused: Count },
  ),
  'loot.drop': operation(
    'What one zombie drops as it goes through these moments in turn.',
    {
      carrier: Optional(Bool('Whether it carries plant food. Default false.')),
      mayDrop: zombie.mayDrop,
      lootCode: zombie.lootCode,
      moments: List(OneOf(['death', 'removal']), { maxItems: 10 }),
    },
    { drops: List(OneOf(['plantfood', 'coin_silver', 'coin_gold'])) },
  ),
};
