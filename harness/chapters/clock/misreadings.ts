import { patch, type Alternative, type Misreading } from '../../diagnose/patch.js';

const CLOCK = 'battle/clock.ts';
const FRACTION = "between(board.streams.wave, least, most, 'HEALTH-05', 'threshold fraction')";

export const misreadings: Misreading[] = [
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
    name: 'all-dead-before-large-wave',
    rule: 'CLOCK-03',
    mistake: 'the wave before a large one ends early only when all of it is dead',
    cure: 'Test every wave against its threshold.',
    patches: [
      patch(CLOCK, 'clock.health > clock.threshold', 'clock.health > (nextWaveIsLarge(clock) ? 0 : clock.threshold)'),
    ],
  },
  {
    name: 'fifteen-waves-never-end',
    rule: 'CLOCK-07',
    mistake: 'the clock of a level of 15 waves never finishes',
    cure: 'It finishes by advancing past the final wave, however many there are.',
    patches: [
      patch(CLOCK, 'board.clockFinished = true;', 'if (clock.waveCount === 15) return; board.clockFinished = true;'),
    ],
  },
  {
    name: 'interval-always-twenty',
    rule: 'CLOCK-02',
    mistake: 'an ordinary interval is always 20 seconds',
    cure: 'Add a float draw up to 5.',
    patches: [patch(CLOCK, 'wave, 20, 25,', 'wave, 20, 20,')],
  },
];

export const alternatives: Alternative[] = [
  {
    name: 'interval-always-drawn',
    rule: 'CLOCK-08',
    difference: 'A wave always draws an interval, and does so before its fraction. The final wave has 35 seconds.',
    patches: [
      patch(CLOCK, "between(board.streams.wave, 20, 25, 'CLOCK-02', 'wave interval')", 'drawn'),
      patch(
        CLOCK,
        `const fraction = ${FRACTION}`,
        `const drawn = between(board.streams.wave, 20, 25, 'CLOCK-02', 'wave interval'); const fraction = ${FRACTION}`,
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
];
