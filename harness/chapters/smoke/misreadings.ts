import { patch, type Alternative, type Misreading } from '../../diagnose/patch.js';

const SMOKE = 'battle/smoke.ts';

export const misreadings: Misreading[] = [
  {
    name: 'roar-counted-from-alert',
    rule: 'SMOKE-01',
    mistake: "a hole's start time is counted from its alert",
    cure: "Count both from the hole's start.",
    patches: [patch(SMOKE, 'fromNow(board, startTime)', 'fromNow(board, 3 + startTime)')],
  },
  {
    name: 'pass-at-exactly-one',
    rule: 'SMOKE-03',
    mistake: 'smoke deals a pass when it has gathered exactly 1 second',
    cure: 'The total must be strictly above 1.',
    patches: [patch(SMOKE, 'smoke.accumulated <= 1', 'smoke.accumulated < 1')],
  },
  {
    name: 'pass-resets-the-total',
    rule: 'SMOKE-03',
    mistake: 'a pass sets the gathered time back to 0',
    cure: 'Subtract 1, and keep the rest.',
    patches: [patch(SMOKE, 'F(smoke.accumulated - 1)', '0')],
  },
  {
    name: 'smoke-hits-every-layer',
    rule: 'SMOKE-04',
    mistake: 'a pass hits every plant that is stacked in a cell',
    cure: 'Hit one plant a cell.',
    patches: [patch(SMOKE, 'first === index ? [index] : []', '[index]')],
  },
  {
    name: 'smoke-expires',
    rule: 'SMOKE-05',
    mistake: 'active smoke goes out by itself after 5 seconds',
    cure: 'Only a clearing ends it.',
    patches: [
      patch(SMOKE, "hole.phase === 'active' &&", "hole.phase === 'active' && board.time < hole.activeAt + 5 &&"),
    ],
  },
  {
    name: 'clearing-reaches-one-hole',
    rule: 'SMOKE-07',
    mistake: 'a clearing reaches only the hole whose smoke it was',
    cure: 'Broadcast it to every hole.',
    patches: [patch(SMOKE, 'for (const hole of board.holes)', 'for (const hole of [board.holes[clearing.hole]!])')],
  },
];

export const alternatives: Alternative[] = [
  {
    name: 'only-smoking-holes-restart',
    rule: 'SMOKE-08',
    difference: 'A hole that is not smoking ignores a clearing, and a hole keeps its gathered time.',
    patches: [
      patch(
        SMOKE,
        'for (const hole of board.holes)',
        "for (const hole of board.holes.filter(({ phase }) => phase === 'active'))",
      ),
      patch(SMOKE, 'hole.accumulated = 0;', ''),
    ],
  },
  {
    name: 'smoke-gathers-at-once',
    rule: 'SMOKE-09',
    difference: 'Smoke gathers time in the update that activates it.',
    patches: [patch(SMOKE, 'hole.accumulated = 0;', 'hole.accumulated = board.delta;')],
  },
  {
    name: 'top-plant-hit',
    rule: 'SMOKE-10',
    difference: 'Of stacked plants, the last listed is hit.',
    patches: [patch(SMOKE, 'plants.findIndex(', 'plants.findLastIndex(')],
  },
];
