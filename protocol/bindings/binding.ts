import type { Game } from '../../engine/data/game.js';
import type { Streams } from '../../engine/random/stream.js';
import type { Input, OperationName, Output } from '../operations.js';

/** Only the streams that the operation's schema requires are there. */
export type Binding<Op extends OperationName> = (input: Input<Op>, game: Game, streams: Streams) => Output<Op>;

/** The bindings for one chapter's schemas. */
export type Bindings<Schemas> = { [Op in keyof Schemas & OperationName]: Binding<Op> };
