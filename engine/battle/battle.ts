import type { Game } from '../data/game.js';
import { emit, freshBoard, type BattleStreams, type Board, type BoardOptions } from './board.js';
import { startClock, type ClockOptions } from './clock.js';
import { waveHealth } from './health.js';
import { findIntruder } from './loss.js';
import { layPipes } from './pipe.js';
import type { ScriptEntry } from './script.js';
import { startHoles } from './smoke.js';
import { runUpdates } from './updates.js';
import { isWon } from './victory.js';
import { installWaves, runWave, spacingOf, type PlayableLevel } from './waves.js';
import { sighting } from './zombie.js';

export interface BattleOptions extends Omit<BoardOptions, 'world'>, Omit<ClockOptions, 'waveCount' | 'flagSpacing'> {
  script?: ScriptEntry[];
  until?: number;
}

export type Outcome = 'victory' | 'loss' | 'stopped';

/** Fifteen waves that all run to their deadlines take under half of this. */
export const DEFAULT_UNTIL = 1000;

/** Every battle has a new board. PROGRESS-03, HEALTH-01, HEALTH-07 */
function setUp(game: Game, level: PlayableLevel, options: BattleOptions, streams: BattleStreams): Board {
  const board = freshBoard(game, streams, { ...options, world: level.world });
  board.countsDraws = true;
  const waves = installWaves(level);
  startHoles(board, level.smokeHoles ?? []);
  layPipes(board, level.pipes ?? []);

  startClock(
    board,
    { ...options, waveCount: waves.length, flagSpacing: spacingOf(level) },
    {
      start(wave) {
        runWave(board, waves[wave - 1]!, wave - 1, level.level ?? 1);
        return waveHealth(board.zombies, wave - 1);
      },
      remainingHealth: ({ wave }) => waveHealth(board.zombies, wave - 1),
    },
  );
  return board;
}

/** The end of an update: loss, then victory. BATTLE-02 */
function decide(board: Board): Outcome | null {
  const intruder = findIntruder(board);
  if (intruder) {
    emit(board, 'lost', sighting(intruder));
    return 'loss';
  }
  if (!isWon(board)) return null;
  emit(board, 'won', {});
  return 'victory';
}

export function runBattle(
  game: Game,
  level: PlayableLevel,
  options: BattleOptions,
  streams: BattleStreams,
): { outcome: Outcome; board: Board } {
  const board = setUp(game, level, options, streams);
  let outcome: Outcome | null = null;
  runUpdates(board, options.script ?? [], options.until ?? DEFAULT_UNTIL, () => {
    outcome = decide(board);
    return outcome !== null;
  });
  return { outcome: outcome ?? 'stopped', board };
}
