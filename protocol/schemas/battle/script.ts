import type Type from 'typebox';
import { Bool, Double, Fields, Int, List, Name, Optional } from '../building-blocks.js';
import { MAX_WAVES, Row } from '../game-terms.js';
import { CircleKind, Conditions, Coordinate, Hitpoints, Index, MAX_SECONDS, PipeEnd, Seconds, True } from './terms.js';

export const At = Double(0, MAX_SECONDS, 'Seconds from the start. It falls due in update `round(at · tickRate)`.');
export const OfWave = Int(
  0,
  MAX_WAVES,
  'Wave 0 is the opening countdown. The entry lapses if the next wave starts first.',
);
export const After = Double(0, 1e9, 'It falls due `round(after · tickRate)` updates after that wave started.');

const PipeSite = (description: string): Type.TObject<{ pipe: Type.TInteger; end: typeof PipeEnd }> =>
  Fields({ pipe: Index('A zero-based index into the pipes.'), end: PipeEnd }, description);

/** What a script entry can do. Each operation takes those that bear on it. */
export const intervention = {
  tap: Optional(True('Taps the next-wave button.')),
  autoNext: Optional(Bool('Turns `HasSkipNextWave` on or off.')),
  circle: Optional(CircleKind),
  clearSmoke: Optional(
    Fields(
      { hole: Index('Whose smoke it was: a zero-based index.'), extraDelay: Optional(Seconds('Default 0.')) },
      'A clearing completes, whatever state that hole is in.',
    ),
  ),
  block: Optional(PipeSite('Plants a blocker on this end, unless one is there.')),
  unblock: Optional(PipeSite('Removes the blocker from this end, if one is there.')),
};

export const moveZombie = {
  zombie: Optional(Name("The ID of the zombie to act on, or `all`. Nothing happens if it is not in the board's list.")),
  move: Optional(Fields({ x: Optional(Coordinate()), row: Optional(Row) }, 'Puts it there. What is left out stays.')),
};

export const killOrRemove = {
  kill: Optional(True('Puts a living zombie in `ZS_Die`.')),
  remove: Optional(True('Dispatches its removal.')),
};

export const actOnZombie = {
  ...moveZombie,
  ...killOrRemove,
  damage: Optional(Hitpoints("Comes off a living zombie's helmet, then its body. At a body of 0, the least, it dies.")),
  state: Optional(
    Name('A state that HEALTH-04 excludes kills a living zombie. Any other is set unless it is dying or in a pipe.'),
  ),
  conditions: Optional(Conditions),
};

export const Script = <Entry extends Type.TProperties>(
  entry: Entry,
): Type.TOptional<Type.TArray<Type.TObject<Entry>>> =>
  Optional(
    List(Fields(entry), {
      description:
        'Each entry has a time and does one thing. Halves of an update round up. Entries run at their first chance in the order of BATTLE-02: the earliest due first, and then as listed.',
    }),
  ) as Type.TOptional<Type.TArray<Type.TObject<Entry>>>;
