import { patch, type Alternative, type Misreading } from '../../diagnose/patch.js';

const INTERPOLATION = 'generation/interpolation.ts';
const SCHEDULE = 'generation/schedule.ts';

export const misreadings: Misreading[] = [
  {
    name: 'interpolation-rounded',
    rule: 'INTERP-01',
    mistake: 'an interpolated value is rounded to the nearest whole number',
    cure: 'Truncate it.',
    breaksLevels: true,
    patches: [patch(INTERPOLATION, 'Math.trunc(', 'Math.round(')],
  },
  {
    name: 'interpolation-in-doubles',
    rule: 'INTERP-01',
    mistake: 'the interpolation is worked out in doubles',
    cure: 'Round the fraction to float32, and use one fused multiply-add.',
    patches: [
      patch(
        INTERPOLATION,
        'F((level - levels.min) / (levels.max - levels.min))',
        '(level - levels.min) / (levels.max - levels.min)',
      ),
      patch(INTERPOLATION, 'fma(alpha, b - a, a)', 'alpha * (b - a) + a'),
    ],
  },
  {
    name: 'interpolation-unclamped',
    rule: 'INTERP-01',
    mistake: 'a parameter goes on growing past its last level',
    cure: 'Clamp the fraction to 0..1.',
    patches: [
      patch(INTERPOLATION, 'levels.min)), 0, 1)', 'levels.min)), 0, Infinity)'),
      // Past its range a parameter would leave the level's waves, or make a loop endless.
      patch(
        SCHEDULE,
        'interpolate(schedule.firstIndex, level, global)',
        'Math.max(0, interpolate(schedule.firstIndex, level, global))',
      ),
      patch(
        SCHEDULE,
        'interpolate(schedule.gap, level, global)',
        'Math.max(1, interpolate(schedule.gap, level, global))',
      ),
      patch(SCHEDULE, 'rows.length < count', 'rows.length < Math.min(count, ROWS.length)'),
      patch('generation/modern.ts', 'subset.length < size', 'subset.length < size && left.length > 0'),
    ],
  },
  {
    name: 'fixed-endpoint-not-drawn',
    rule: 'INTERP-02',
    mistake: 'an endpoint with only one value takes no draw',
    cure: 'Always draw both endpoints.',
    patches: [
      patch(INTERPOLATION, 'const a =', 'const a = low.min === low.max ? low.min :'),
      patch(INTERPOLATION, 'const b =', 'const b = high.min === high.max ? high.min :'),
    ],
  },
  {
    name: 'unused-endpoint-not-drawn',
    rule: 'INTERP-02',
    mistake: 'at or past a level bound, only the endpoint that counts is drawn',
    cure: 'Always draw both endpoints.',
    patches: [
      patch(INTERPOLATION, 'const a =', 'const a = level >= levels.max ? 0 :'),
      patch(INTERPOLATION, 'const b =', 'const b = level <= levels.min ? 0 :'),
    ],
  },
  {
    name: 'uniform-between-limits',
    rule: 'INTERP-03',
    mistake: 'the limits are interpolated, and the value is one even draw between them',
    cure: 'Draw both endpoints first, and interpolate between the two draws.',
    patches: [
      patch(
        INTERPOLATION,
        'const a = within(global, low, rule, name); const b = within(global, high, rule, name);',
        '',
      ),
      patch(
        INTERPOLATION,
        'return Math.trunc(fma(alpha, b - a, a));',
        'const limit = (end: "min" | "max") => Math.trunc(fma(alpha, high[end] - low[end], low[end])); return within(global, range(limit("min"), limit("max")), rule, name);',
      ),
    ],
  },
];

export const alternatives: Alternative[] = [
  {
    name: 'high-endpoint-first',
    rule: 'INTERP-04',
    difference: 'The high-level endpoint is drawn before the low-level one.',
    patches: [
      patch(
        INTERPOLATION,
        'const a = within(global, low, rule, name); const b = within(global, high, rule, name);',
        'const b = within(global, high, rule, name); const a = within(global, low, rule, name);',
      ),
    ],
  },
  {
    name: 'subset-before-first-wave',
    rule: 'INTERP-05',
    difference: "A designer chooses its subset before it draws the first event's wave.",
    patches: [
      patch(SCHEDULE, 'let index = interpolate(schedule.firstIndex, level, global);', ''),
      patch(
        SCHEDULE,
        'const events: Event[] = [];',
        'let index = interpolate(schedule.firstIndex, level, global); const events: Event[] = [];',
      ),
    ],
  },
  {
    name: 'subset-in-reverse',
    rule: 'INTERP-05',
    difference: 'A subset is kept in another order than that of its choosing.',
    patches: [
      patch(
        SCHEDULE,
        'chooseSubset(interpolate(schedule.subsetSize, level, global))',
        'chooseSubset(interpolate(schedule.subsetSize, level, global)).toReversed()',
      ),
    ],
  },
];
