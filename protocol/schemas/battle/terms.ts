import Type from 'typebox';
import { LARGEST_INT } from '../../../engine/battle/health.js';
import { LARGEST_FLOAT } from '../../../engine/battle/rows.js';
import { LIMITS } from '../../limits.js';
import { Bool, Fields, Float32, Int, List, Name, OneOf, Optional } from '../building-blocks.js';
import { Column, Row, TypeId, ZombieLevel } from '../game-terms.js';

export const MAX_SECONDS = LIMITS.battleSeconds;
export const MAX_GRID_ITEMS = 45;
const MAX_GIVEN_ZOMBIES = 1000;

export const Seconds = (description?: string): Type.TNumber => Float32(0, MAX_SECONDS, description);
export const Coordinate = (description?: string): Type.TNumber => Float32(-10_000, 10_000, description);
export const Health = (description?: string): Type.TInteger => Int(0, LARGEST_INT, description);
export const Hitpoints = (description?: string): Type.TNumber => Float32(0, 1e30, description);
export const Index = (description: string): Type.TInteger => Int(0, 10_000, description);
export const True = (description: string): Type.TLiteral<true> => Type.Literal(true, { description });

export const Marker = Int(-100, 10_000, "A wave marker: the zero-based wave, or −5 for a portal's child.");
export const Fraction = Float32(0, 1, '`q` of HEALTH-05.');
export const ZombieId = Name("A zombie's ID.");
export const Conditions = List(Name(), { maxItems: 20, description: 'By name. The unnamed one of WIN-07 is `0xa0`.' });
export const PipeEnd = OneOf(['entry', 'exit']);
export const CircleKind = OneOf(['plain', 'costume'], 'A Ghost Horse circle, without or with the costume effect.');
export const Cell = Fields({ row: Row, column: Column });
export const RowRequest = Optional(Int(0, 6, '0..4 is that row, 5 (the default) a random one, 6 the previous one.'));

const Length = (what: string): Type.TOptional<Type.TNumber> => Optional(Seconds(`${what}, in seconds. Default 1.`));

/** Inputs that several operations share. Each takes those that bear on it. */
export const option = {
  tickRate: Optional(Int(1, 1000, 'Updates a second (BATTLE-01). Default 100.')),
  until: Seconds('The last update to run is the last whose time is at most this.'),
  animations: Optional(
    Fields({
      portalOpening: Length("A portal's opening"),
      portalClosing: Length("A portal's closing"),
      roar: Length("A smoke hole's roar"),
      circleStart: Length("The circle's opening"),
      circleEnd: Length("The circle's closing"),
      death: Length('From death to removal'),
    }),
  ),
  lifetime: Optional(Seconds('Kills each zombie this long after its creation. By default none dies by itself.')),
  walking: Optional(Bool('Whether zombies walk (BATTLE-04). Default false.')),
  rush: Optional(Bool('`HasStartRushOnScreen`. Default false.')),
  autoNext: Optional(Bool('`HasSkipNextWave`. Default false.')),
  conveyor: Optional(Bool('Conveyor mode, whose countdown is 5 seconds whatever `countdown` says. Default false.')),
  countdown: Optional(Seconds('The opening countdown as a level or perk sets it. Default 12.')),
  shiftedBoundary: Optional(Bool('The board flag of LOSS-03. Default false.')),
  plants: Optional(List(Cell, { maxItems: 100, description: 'Plants for smoke to hit. They may share a cell.' })),
};

export const stage = {
  stageOffset: Optional(Int(-1000, 1000, "The stage's entry offset. Default 0.")),
  shortcuts: Optional(
    List(Fields({ row: Row, x: Int(0, 2000) }), {
      maxItems: MAX_GRID_ITEMS,
      description: 'Qualifying gravestone shortcuts. They count in Dark only.',
    }),
  ),
};

const Counter = Int(0, 1_000_000);
const Timestamp = Float32(-MAX_SECONDS, LARGEST_FLOAT);

export const rowState = {
  rowCount: Optional(Int(1, 5, 'Rows from this one on do not exist. Default 5.')),
  disabledRows: Optional(List(Row, { maxItems: 5 })),
  history: Optional(
    List(Fields({ row: Row, a: Optional(Counter), b: Optional(Counter), timestamp: Optional(Timestamp) }), {
      maxItems: 5,
      description:
        "Rows' counters (ROW-11) and timestamps. What is left out is as on a fresh board. A row's first entry counts.",
    }),
  ),
};

export const History = List(Fields({ row: Row, a: Counter, b: Counter, timestamp: Timestamp }), {
  description: 'All five rows afterwards, in order.',
});

/** The fields by which a request describes a zombie. Each operation takes those that bear on it. */
export const zombie = {
  id: Name('Any name but `all`, different for each zombie. The script and the output use it.'),
  type: TypeId,
  level: Optional(Int(1, 100, "The zombie's level. Default 1.")),
  leader: Optional(Bool('Default false.')),
  marker: Optional(Int(-100, 10_000, "The zero-based wave, or −5 for a portal's child. Default 0.")),
  row: Optional(Int(0, 4, 'Default 0.')),
  x: Optional(Coordinate('Default 850.')),
  state: Optional(Name('Any name. Default `ZS_Walk`. One given as dying has no timer for its removal.')),
  flags: Optional(Int(0, 2 ** 32 - 1, 'Default 2.')),
  size: Optional(Name("Its runtime size. By default its type's `SizeType`.")),
  launchable: Optional(Bool("Overrides its type's `CanBeLaunchedByPlants`.")),
  canTriggerWin: Optional(Bool("Overrides its type's `CanTriggerZombieWin`.")),
  conditions: Optional(Conditions),
  removed: Optional(Bool('Its removal has been dispatched, but it is not erased yet. Default false.')),
  lootCode: Optional(Int(0, 13, 'Its loot (LOOT-07). Default 0, none.')),
  mayDrop: Optional(Bool('Whether it is allowed to drop plant food. Default true.')),
};

export const placedZombie = { id: zombie.id, type: zombie.type, row: zombie.row, x: zombie.x };

export const occupant = { type: TypeId, row: Row, state: zombie.state, removed: zombie.removed };

export const circleTraits = {
  size: zombie.size,
  flags: zombie.flags,
  zomboss: Optional(Bool('Default false.')),
  elite: Optional(Bool('Default false.')),
  eliteImmune: Optional(Bool('Default false.')),
  stunImmune: Optional(Bool('Default false.')),
};

export const SpawnInstruction = Fields({
  type: TypeId,
  level: zombie.level,
  leader: zombie.leader,
  row: RowRequest,
  ...circleTraits,
  launchable: zombie.launchable,
  canTriggerWin: zombie.canTriggerWin,
  conditions: zombie.conditions,
  lootCode: zombie.lootCode,
  mayDrop: zombie.mayDrop,
});

export const Zombies = <Properties extends Type.TProperties>(
  properties: Properties,
  description = "On the board from the start, in its list's order.",
): Type.TArray<Type.TObject<Properties>> => List(Fields(properties), { maxItems: MAX_GIVEN_ZOMBIES, description });

/** The fields by which an output describes a zombie. */
export const seen = {
  id: ZombieId,
  type: TypeId,
  level: ZombieLevel,
  marker: Marker,
  x: Coordinate(),
  y: Coordinate(),
  row: Row,
  state: Name('`ZS_Walk` unless a rule or the request gave it another.'),
  removed: Bool('Whether its removal has been dispatched.'),
  stunned: Bool(),
  pace: Float32(1, 2, '2 while it rushes, and otherwise 1.'),
};

export const position = { x: seen.x, y: seen.y, row: seen.row };

export const LEFT_ON_BOARD = "Those not erased by the end, in the order of the board's list.";
