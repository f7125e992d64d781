import { F } from '../float32.js';
import { between } from '../random/draws.js';
import { emit, fromNow, type Board } from './board.js';
import type { DeadlineCause } from './events.js';
import { thresholdOf } from './health.js';

export interface ClockOptions {
  waveCount: number;
  flagSpacing: number;
  /** `HasSkipNextWave` */
  autoNext?: boolean;
  conveyor?: boolean;
  countdown?: number;
}

/** What the clock drives: a level's waves, or stand-ins for them. */
export interface Waves {
  /** Runs a wave's actions, and gives its initial health. */
  start: (wave: number) => number;
  remainingHealth: (clock: Clock) => number;
}

export interface Clock {
  readonly waves: Waves;
  readonly waveCount: number;
  readonly flagSpacing: number;
  autoNext: boolean;
  state: 'normal' | 'announcing' | 'finishing';
  /** The last wave to have started, or 0 during the opening countdown. */
  wave: number;
  startedAt: number;
  startedInUpdate: number;
  interval: number;
  deadline: number;
  health: number;
  threshold: number;
  buttonShown: boolean;
}

const LEAST_SECONDS = 4;
const INTERVAL_BEFORE_LARGE_WAVE = 35;

/** CLOCK-01, CLOCK-10 */
export function startClock(board: Board, options: ClockOptions, waves: Waves): void {
  const { waveCount, flagSpacing, autoNext = false, conveyor, countdown = 12 } = options;
  board.clock = {
    waves,
    waveCount,
    flagSpacing,
    autoNext,
    state: 'normal',
    wave: 0,
    startedAt: 0,
    startedInUpdate: 0,
    interval: 0,
    deadline: 0,
    health: 0,
    threshold: 0,
    buttonShown: false,
  };
  setDeadline(board, board.clock, fromNow(board, conveyor ? 5 : countdown), 'countdown');
}

function setDeadline(board: Board, clock: Clock, deadline: number, cause: DeadlineCause): void {
  clock.deadline = deadline;
  emit(board, 'deadline', { wave: clock.wave, deadline, cause });
}

function nextWaveIsLarge({ wave, waveCount, flagSpacing }: Clock): boolean {
  const next = wave + 1;
  return next === waveCount || (next < waveCount && next % flagSpacing === 0);
}

/** HEALTH-01, HEALTH-05, HEALTH-06, CLOCK-02, CLOCK-08 */
function startWave(board: Board, clock: Clock): void {
  const { settings } = board.game;
  clock.wave += 1;
  const { wave } = clock;
  for (const stream of Object.values(board.streams)) stream.wave = wave;
  clock.startedAt = board.time;
  clock.startedInUpdate = board.update;
  emit(board, 'wave-started', { wave });

  const total = clock.waves.start(wave);
  const [least, most] = [F(settings.MinNextWaveHealthPercentage), F(settings.MaxNextWaveHealthPercentage)];
  const fraction = between(board.streams.wave, least, most, 'HEALTH-05', 'threshold fraction');
  clock.health = total;
  clock.threshold = thresholdOf(total, fraction);
  emit(board, 'snapshot', { wave, total, fraction, threshold: clock.threshold });

  clock.interval = nextWaveIsLarge(clock)
    ? INTERVAL_BEFORE_LARGE_WAVE
    : between(board.streams.wave, 20, 25, 'CLOCK-02', 'wave interval');
  setDeadline(board, clock, fromNow(board, clock.interval), 'wave');
}

/** CLOCK-07, NEXT-01, NEXT-10 */
function advance(board: Board, clock: Clock): void {
  clock.buttonShown = false;
  if (clock.wave < clock.waveCount) return startWave(board, clock);
  board.clockFinished = true;
  emit(board, 'finished', { wave: clock.wave });
}

/** QUIRK: it leaves an announcement in force over the wave that it starts. NEXT-02, NEXT-07, NEXT-10, CLOCK-09 */
export function requestNextWave(board: Board, clock: Clock, automatic: boolean): void {
  if (!clock.buttonShown) return;
  emit(board, 'requested', { wave: clock.wave, automatic });
  advance(board, clock);
}

/** QUIRK: a final wave that is not a flag wave has no guard before it. NEXT-04, NEXT-05 */
function isGuarded({ wave, flagSpacing }: Clock): boolean {
  return wave === 0 || wave % flagSpacing === flagSpacing - 1;
}

/** CLOCK-03, CLOCK-10 */
function testHealth(board: Board, clock: Clock): void {
  if (clock.wave === 0 || clock.health > clock.threshold) return;
  if (board.time < clock.deadline) setDeadline(board, clock, board.time, 'health');
}

/** Only the change from hidden to shown makes an automatic request. NEXT-01, NEXT-03, NEXT-06, NEXT-09, CLOCK-10 */
function testButton(board: Board, clock: Clock): void {
  const wanted = clock.wave === 0 || board.time >= F(clock.deadline - clock.interval / 2);
  if (!wanted || clock.buttonShown) return;
  clock.buttonShown = true;
  emit(board, 'button-shown', { wave: clock.wave });
  if (clock.autoNext && !isGuarded(clock)) requestNextWave(board, clock, true);
}

/** The opening countdown is no wave, so it may be shorter than four seconds. CLOCK-01, CLOCK-04, CLOCK-09, CLOCK-11 */
function gateIsOpen({ time }: Board, clock: Clock): boolean {
  return time >= clock.deadline && (clock.wave === 0 || F(time - clock.startedAt) >= LEAST_SECONDS);
}

/** QUIRK: the delay is added to a deadline that may be long past. CLOCK-05, NEXT-11 */
function announce(board: Board, clock: Clock): void {
  clock.state = 'announcing';
  emit(board, 'announced', { wave: clock.wave });
  setDeadline(board, clock, F(clock.deadline + F(board.game.settings.HugeWaveDelay)), 'announcement');
}

/** CLOCK-04, CLOCK-05, CLOCK-09 */
function updateNormal(board: Board, clock: Clock): void {
  testHealth(board, clock);
  testButton(board, clock);
  if (board.clockFinished || !gateIsOpen(board, clock)) return;
  if (nextWaveIsLarge(clock)) announce(board, clock);
  else advance(board, clock);
}

/** CLOCK-06, NEXT-07, NEXT-08, NEXT-10 */
function updateAnnouncement(board: Board, clock: Clock): void {
  if (!gateIsOpen(board, clock)) return;
  if (clock.wave === clock.waveCount) {
    clock.state = 'finishing';
    return;
  }
  clock.state = 'normal';
  advance(board, clock);
}

/** HEALTH-07, NEXT-08, NEXT-09 */
export function updateClock(board: Board, clock: Clock): void {
  const health = clock.waves.remainingHealth(clock);
  if (health !== clock.health) emit(board, 'health', { wave: clock.wave, health });
  clock.health = health;

  if (board.clockFinished) return;
  if (clock.state === 'normal') updateNormal(board, clock);
  else if (clock.state === 'announcing') updateAnnouncement(board, clock);
  else advance(board, clock);
}
