import type { WorldName } from '../data/catalog.js';
import type { Game } from '../data/game.js';
import { generateLevel } from '../generation/generate.js';
import type { LootRecord } from '../generation/level.js';
import { displayedLevel, isBossLevel } from '../generation/plan.js';
import type { Streams } from '../random/stream.js';
import { runBattle, type BattleOptions, type Outcome } from './battle.js';

export interface Continuation {
  progress: number;
  /** Null if play does not go on. */
  nextLevel: number | null;
}

const LAST_PROGRESS = 148;

/** After a victory. `reply` is the progress that the server returned, or null. PROGRESS-01, PROGRESS-02, PLAN-01 */
export function afterVictory(progress: number, reply: number | null): Continuation {
  if (reply === null) return { progress, nextLevel: null };
  return { progress: reply, nextLevel: reply <= LAST_PROGRESS ? displayedLevel(reply) : null };
}

export interface RunRequest extends BattleOptions {
  world: WorldName;
  progress: number;
  replies: number[];
  lootRecords?: LootRecord[];
}

export interface PlayedLevel {
  level: number;
  outcome: Outcome;
  rows: number[];
  lootRecords?: LootRecord[];
}

export interface Run {
  levels: PlayedLevel[];
  progress: number;
  end: 'no-reply' | 'last-level' | 'boss' | 'loss' | 'stopped';
}

function playLevel(
  game: Game,
  request: RunRequest,
  number: number,
  streams: Streams,
  saved?: LootRecord[],
): PlayedLevel {
  for (const stream of Object.values(streams)) stream.wave = null;
  const level = generateLevel(game, { world: request.world, level: number, lootRecords: saved }, streams);
  const { outcome, board } = runBattle(game, level, request, streams);
  const rows = board.events.flatMap((event) => (event.event === 'created' && event.marker >= 0 ? [event.row] : []));
  return { level: number, outcome, rows, ...(saved && { lootRecords: level.lootRecords }) };
}

/** Only the progress and the loot records pass from one level to the next. PROGRESS-01, PROGRESS-03, PLAN-01, PROGRESS-04 */
export function playLevels(game: Game, request: RunRequest, streams: Streams): Run {
  const levels: PlayedLevel[] = [];
  let { progress, lootRecords } = request;
  for (let number = displayedLevel(progress); !isBossLevel(game.settings, number);) {
    const reply = request.replies[levels.length] ?? null;
    const played = playLevel(game, request, number, streams, lootRecords);
    levels.push(played);
    lootRecords = played.lootRecords;
    if (played.outcome !== 'victory') return { levels, progress, end: played.outcome };

    const next = afterVictory(progress, reply);
    progress = next.progress;
    if (next.nextLevel === null) return { levels, progress, end: reply === null ? 'no-reply' : 'last-level' };
    number = next.nextLevel;
  }
  return { levels, progress, end: 'boss' };
}
