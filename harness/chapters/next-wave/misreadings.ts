import { patch, type Alternative, type Misreading } from '../../diagnose/patch.js';

const CLOCK = 'battle/clock.ts';
const REQUEST = 'if (clock.autoNext && !isGuarded(clock)) requestNextWave(board, clock, true);';
const RESTORE_NORMAL_STATE = [
  patch(CLOCK, 'if (!clock.buttonShown) return;', "if (!clock.buttonShown) return; clock.state = 'normal';"),
];

export const misreadings: Misreading[] = [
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
    patches: RESTORE_NORMAL_STATE,
  },
  {
    name: 'automatic-request-waits',
    rule: 'NEXT-03',
    mistake: "the automatic request waits out the wave's four seconds",
    cure: 'It acts as a tap does, at once.',
    patches: [
      patch(
        CLOCK,
        REQUEST,
        'if (clock.autoNext && !isGuarded(clock) && board.time - clock.startedAt >= LEAST_SECONDS) requestNextWave(board, clock, true);',
      ),
    ],
  },
];

export const alternatives: Alternative[] = [
  {
    name: 'request-one-update-later',
    rule: 'NEXT-09',
    difference: 'An automatic request takes effect in the update after the one that shows the button.',
    patches: [
      patch(CLOCK, 'buttonShown: boolean;', 'buttonShown: boolean; pending?: number;'),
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
  {
    name: 'tap-restores-normal-state',
    rule: 'NEXT-07',
    difference: 'A wave that a tap starts during its announcement runs like any other.',
    patches: RESTORE_NORMAL_STATE,
  },
  {
    name: 'no-extra-update',
    rule: 'NEXT-08',
    difference: 'A final wave that was tapped in during its announcement finishes the clock at its deadline.',
    patches: [patch(CLOCK, "if (clock.wave === clock.waveCount) { clock.state = 'finishing'; return; }", '')],
  },
  {
    name: 'announcement-hides-button',
    rule: 'NEXT-11',
    difference: 'Starting an announcement hides the button.',
    patches: [patch(CLOCK, "clock.state = 'announcing';", "clock.state = 'announcing'; clock.buttonShown = false;")],
  },
];
