import type { Board } from './board.js';
import type { PipeEnd } from './events.js';
import type { Clearing } from './smoke.js';
import type { ZombieRequest } from './zombie.js';

/** A time, either `at` or `wave` with `after`, and one thing to do. The schemas of the operations say what each means. */
export interface ScriptEntry {
  at?: number;
  wave?: number;
  after?: number;

  tap?: true;
  autoNext?: boolean;
  health?: number;
  circle?: 'plain' | 'costume';
  arrive?: ZombieRequest;
  clearSmoke?: Clearing;
  block?: { pipe: number; end: PipeEnd };
  unblock?: { pipe: number; end: PipeEnd };

  zombie?: string;
  damage?: number;
  kill?: true;
  remove?: true;
  state?: string;
  conditions?: string[];
  move?: { x?: number; row?: number };
}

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
  const cues = script.map((entry, index) => ({ entry, index })).filter(({ entry }) => Boolean(entry.tap) === taps);
  return { cues, wave: null, waiting: [] };
}

/** A new wave's entries join those with a time of their own, and those of the wave before lapse. */
function drawUp(board: Board, agenda: Agenda, wave: number): void {
  const updatesIn = (seconds: number): number => Math.round(seconds * board.tickRate);
  const start = board.clock?.startedInUpdate ?? 0;
  const left: Cue[] = agenda.wave === null ? agenda.cues : agenda.waiting;
  const timed = left
    .filter(({ entry }) => entry.at !== undefined)
    .map((cue) => ({ ...cue, due: updatesIn(cue.entry.at!) }));
  const ofWave = agenda.cues
    .filter(({ entry }) => entry.wave === wave)
    .map((cue) => ({ ...cue, due: start + updatesIn(cue.entry.after!) }));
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
