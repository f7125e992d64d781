import { patch, type Alternative, type Misreading } from '../patch.js';

const HEALTH = 'battle/health.ts';
const CLOCK = 'battle/clock.ts';
const MOVEMENT = 'battle/movement.ts';
const REQUEST = 'if (clock.autoNext && !isGuarded(clock)) requestNextWave(board, clock, true);';
const FRACTION = "between(board.streams.wave, least, most, 'HEALTH-05', 'threshold fraction')";

export const misreadings: Misreading[] = [
  {
    name: 'helmet-not-reported',
    rule: 'HEALTH-02',
    mistake: "a zombie reports its body's health alone",
    cure: 'Add its helmet.',
    patches: [patch(HEALTH, 'F(body + helmet)', 'body')],
  },
  {
    name: 'survivors-counted',
    rule: 'HEALTH-03',
    mistake: "a wave's health counts every zombie on the board",
    cure: "Count only those with that wave's marker.",
    patches: [patch(HEALTH, 'zombie.marker === marker &&', '')],
  },
  {
    name: 'threshold-in-doubles',
    rule: 'HEALTH-05',
    mistake: "the threshold's product is taken in doubles",
    cure: 'Round it to float32 before truncating.',
    patches: [patch(HEALTH, 'F(F(total) * F(fraction))', 'total * fraction')],
  },
  {
    name: 'rejection-counted-as-damage',
    rule: 'HEALTH-06',
    mistake: 'a rejected King is counted in the initial health, and then credited as damage',
    cure: 'Record the health after placement, without it.',
    patches: [
      patch(
        'battle/king.ts',
        "emit(board, 'rejected', sighting(zombie));",
        "emit(board, 'rejected', sighting(zombie)); zombie.justRejected = true;",
      ),
      patch(HEALTH, 'isAlive(zombie))', '(isAlive(zombie) || zombie.justRejected))'),
      patch(
        MOVEMENT,
        'const { lifetime, walking } = board.options;',
        'const { lifetime, walking } = board.options; zombie.justRejected = false;',
      ),
    ],
  },
  {
    name: 'health-wraps',
    rule: 'HEALTH-09',
    mistake: 'a health total wraps around at 32 bits',
    cure: 'Saturate at 2,147,483,647.',
    patches: [
      patch(
        HEALTH,
        'function truncated(value: number): number {',
        'function truncated(value: number): number { return value | 0;',
      ),
    ],
  },

  {
    name: 'final-wave-not-large',
    rule: 'CLOCK-02',
    mistake: 'a final wave that is not a flag wave gets an ordinary interval before it',
    cure: 'The final wave is always large.',
    patches: [patch(CLOCK, 'next === waveCount || (next < waveCount &&', '(next <= waveCount &&')],
  },
  {
    name: 'strictly-below-threshold',
    rule: 'CLOCK-03',
    mistake: 'the health must fall strictly below the threshold',
    cure: 'Use ≤, not <.',
    patches: [patch(CLOCK, 'clock.health > clock.threshold', 'clock.health >= clock.threshold')],
  },
  {
    name: 'no-four-seconds',
    rule: 'CLOCK-04',
    mistake: 'reaching the threshold advances the clock at once',
    cure: 'Wait until the wave is four seconds old.',
    patches: [patch(CLOCK, 'const LEAST_SECONDS = 4', 'const LEAST_SECONDS = 0')],
  },
  {
    name: 'fresh-announcement-timer',
    rule: 'CLOCK-05',
    mistake: 'the announcement starts a fresh five-second timer',
    cure: 'Add the delay to the existing deadline.',
    patches: [
      patch(
        CLOCK,
        'F(clock.deadline + F(board.game.settings.HugeWaveDelay))',
        'fromNow(board, board.game.settings.HugeWaveDelay)',
      ),
    ],
  },
  {
    name: 'finished-at-final-start',
    rule: 'CLOCK-07',
    mistake: 'starting the final wave finishes the clock',
    cure: 'It finishes by advancing past that wave.',
    patches: [
      patch(
        CLOCK,
        'if (clock.wave < clock.waveCount) return startWave(board, clock);',
        'if (clock.wave < clock.waveCount) startWave(board, clock); if (clock.wave < clock.waveCount) return;',
      ),
    ],
  },

  {
    name: 'button-from-wave-start',
    rule: 'NEXT-01',
    mistake: "the button's time is counted from the wave's start",
    cure: 'Count it back from the deadline, which a health trigger moves.',
    patches: [patch(CLOCK, 'F(clock.deadline - clock.interval / 2)', 'F(clock.startedAt + clock.interval / 2)')],
  },
  {
    name: 'tap-waits-four-seconds',
    rule: 'NEXT-02',
    mistake: "a tap is subject to the wave's four seconds",
    cure: 'It advances at once.',
    patches: [
      patch(
        CLOCK,
        'if (!clock.buttonShown) return;',
        'if (!clock.buttonShown || (clock.wave > 0 && board.time - clock.startedAt < LEAST_SECONDS)) return;',
      ),
    ],
  },
  {
    name: 'final-wave-guarded',
    rule: 'NEXT-05',
    mistake: 'the automatic request is suppressed before the final wave too',
    cure: 'The guard looks at the flag spacing alone.',
    patches: [patch(CLOCK, '!isGuarded(clock)', '!isGuarded(clock) && !nextWaveIsLarge(clock)')],
  },
  {
    name: 'request-while-shown',
    rule: 'NEXT-06',
    mistake: 'the preference makes its request whenever the button is showing',
    cure: 'Only the change from hidden to shown makes it.',
    patches: [
      patch(
        CLOCK,
        'if (!wanted || clock.buttonShown) return;',
        'if (clock.buttonShown && clock.autoNext && !isGuarded(clock)) return requestNextWave(board, clock, true); if (!wanted || clock.buttonShown) return;',
      ),
    ],
  },
  {
    name: 'tap-ends-announcement',
    rule: 'NEXT-07',
    mistake: 'a tap during an announcement restores the normal state',
    cure: 'Leave the announcement in force over that wave.',
    patches: [
      patch(CLOCK, 'if (!clock.buttonShown) return;', "if (!clock.buttonShown) return; clock.state = 'normal';"),
    ],
  },

  {
    name: 'children-rush',
    rule: 'RUSH-02',
    mistake: "a portal's child rushes like any hasty zombie",
    cure: 'Its marker keeps it from rushing.',
    patches: [patch(MOVEMENT, '&& zombie.marker >= 0', '')],
  },
  {
    name: 'rush-ends-past-792',
    rule: 'RUSH-03',
    mistake: 'the rush ends only once X is below 792',
    cure: 'Use ≤, not <.',
    patches: [patch(MOVEMENT, 'zombie.x > RUSH_END_X', 'zombie.x >= RUSH_END_X')],
  },
  {
    name: 'knockback-restarts-rush',
    rule: 'RUSH-03',
    mistake: 'a zombie rushes again when it is knocked back',
    cure: 'Only creation starts a rush.',
    patches: [
      patch(
        MOVEMENT,
        'endRush(board, zombie); retreat',
        'if (zombie.x > RUSH_END_X) startRush(board, zombie); endRush(board, zombie); retreat',
      ),
    ],
  },
];

export const alternatives: Alternative[] = [
  {
    name: 'health-summed-exactly',
    rule: 'HEALTH-08',
    difference: 'The reports are added exactly, and truncated once at the end.',
    patches: [
      patch(HEALTH, 'truncated(F(body + helmet))', 'body + helmet'),
      patch(HEALTH, 'F(sum + F(reportOf(zombie)))', 'sum + reportOf(zombie)'),
    ],
  },
  {
    name: 'health-in-64-bits',
    rule: 'HEALTH-09',
    difference: 'Health totals are 64-bit, and do not saturate.',
    patches: [
      patch(
        HEALTH,
        'function truncated(value: number): number {',
        'function truncated(value: number): number { return Math.trunc(value);',
      ),
    ],
  },
  {
    name: 'interval-always-drawn',
    rule: 'CLOCK-08',
    difference: 'A wave always draws an interval, and does so before its fraction. The final wave has 35 seconds.',
    patches: [
      patch(CLOCK, "between(board.streams.wave, 20, 25, 'CLOCK-02', 'wave interval')", 'drawn'),
      patch(
        CLOCK,
        `const fraction = ${FRACTION}`,
        `const drawn = between(board.streams.wave, 20, 25, '', ''); const fraction = ${FRACTION}`,
      ),
      patch(
        CLOCK,
        'clock.interval = nextWaveIsLarge(clock)',
        'clock.interval = nextWaveIsLarge(clock) || wave === clock.waveCount',
      ),
    ],
  },
  {
    name: 'button-before-health',
    rule: 'CLOCK-09',
    difference: 'An update tests the button before the health.',
    patches: [
      patch(
        CLOCK,
        'testHealth(board, clock); testButton(board, clock);',
        'testButton(board, clock); testHealth(board, clock);',
      ),
    ],
  },
  {
    name: 'no-button-in-countdown',
    rule: 'CLOCK-10',
    difference: 'The opening countdown shows no button.',
    patches: [patch(CLOCK, 'const wanted = clock.wave === 0 ||', 'const wanted = clock.wave > 0 &&')],
  },
  {
    name: 'countdown-of-four-at-least',
    rule: 'CLOCK-11',
    difference: 'The four seconds apply to the countdown too.',
    patches: [patch(CLOCK, '(clock.wave === 0 || F(time', '(F(time')],
  },
  {
    name: 'request-one-update-later',
    rule: 'NEXT-09',
    difference: 'An automatic request takes effect in the update after the one that shows the button.',
    patches: [
      patch(CLOCK, REQUEST, 'if (clock.autoNext && !isGuarded(clock)) clock.pending = clock.wave;'),
      patch(
        CLOCK,
        'function updateNormal(board: Board, clock: Clock): void {',
        'function updateNormal(board: Board, clock: Clock): void { if (clock.pending === clock.wave) return requestNextWave(board, clock, true);',
      ),
    ],
  },
  {
    name: 'no-button-in-final-wave',
    rule: 'NEXT-10',
    difference: 'The final wave shows no button.',
    patches: [patch(CLOCK, 'if (!wanted ||', 'if (!wanted || clock.wave === clock.waveCount ||')],
  },
];
