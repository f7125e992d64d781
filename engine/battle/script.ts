import type { Board } from './board.js';
import type { PipeEnd } from './events.js';
import type { Clearing } from './smoke.js';
import type { ZombieRequest } from './zombie.js';

/** Seconds from the start, or from the start of a wave. */
export type Timing = { at: number } | { wave: number; after: number };

/** What a script does to one zombie, or to `EVERY_ZOMBIE`. */
export type ZombieIntervention = { zombie: string } & (
  | { kind: 'damage'; damage: number }
  | { kind: 'kill' }
  | { kind: 'remove' }
  | { kind: 'state'; state: string }
  | { kind: 'conditions'; conditions: string[] }
  | { kind: 'move'; move: { x?: number; row?: number } }
);

/** What a script does in the player's stead. The schemas of the operations say what each means. */
export type Intervention =
  | { kind: 'tap' }
  | { kind: 'autoNext'; autoNext: boolean }
  | { kind: 'health'; health: number }
  | { kind: 'circle'; circle: 'plain' | 'costume' }
  | { kind: 'arrive'; arrive: ZombieRequest }
  | { kind: 'clearSmoke'; clearSmoke: Clearing }
  | { kind: 'block'; block: { pipe: number; end: PipeEnd } }
  | { kind: 'unblock'; unblock: { pipe: number; end: PipeEnd } }
  | ZombieIntervention;

export type ScriptEntry = Timing & Intervention;

export interface Cue {
  entry: ScriptEntry;
  /** Its place in the script. */
  index: number;
}

/** One kind of entries, taps or the others, as they fall due. */
export interface Agenda {
  cues: Cue[];
  /** The wave that `waiting` was drawn up for. */
  wave: number | null;
  /** The next to fall due is last. */
  waiting: (Cue & { due: number })[];
}

export const EVERY_ZOMBIE = 'all';

export function agendaOf(script: readonly ScriptEntry[], taps: boolean): Agenda {
  const cues = script.map((entry, index) => ({ entry, index })).filter(({ entry }) => (entry.kind === 'tap') === taps);
  return { cues, wave: null, waiting: [] };
}

/** A new wave's entries join those with a time of their own, and those of the wave before lapse. */
function drawUp(board: Board, agenda: Agenda, wave: number): void {
  const updatesIn = (seconds: number): number => Math.round(seconds * board.tickRate);
  const start = board.clock?.startedInUpdate ?? 0;
  const left: Cue[] = agenda.wave === null ? agenda.cues : agenda.waiting;
  const timed = left.flatMap(({ entry, index }) => ('at' in entry ? [{ entry, index, due: updatesIn(entry.at) }] : []));
  const ofWave = agenda.cues.flatMap(({ entry, index }) =>
    'wave' in entry && entry.wave === wave ? [{ entry, index, due: start + updatesIn(entry.after) }] : [],
  );
  agenda.waiting = [...timed, ...ofWave].sort((a, b) => b.due - a.due || b.index - a.index);
  agenda.wave = wave;
}

/** Takes the next entry that has fallen due: the earliest, and then the first in the script. BATTLE-03, BATTLE-06 */
export function takeDue(board: Board, agenda: Agenda): Cue | undefined {
  const wave = board.clock?.wave ?? 0;
  if (agenda.wave !== wave) drawUp(board, agenda, wave);
  const next = agenda.waiting.at(-1);
  return next && next.due <= board.update ? agenda.waiting.pop() : undefined;
}
