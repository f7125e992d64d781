import { patch, type Alternative, type Misreading } from '../../diagnose/patch.js';

const STREAM = 'random/stream.ts';
const DRAWS = 'random/draws.ts';
const GENERATE = 'generation/generate.ts';

export const misreadings: Misreading[] = [
  {
    name: 'top-bit-shift',
    rule: 'RNG-01',
    mistake: "a raw value is the generator's top 31 bits",
    cure: 'Keep the low 31 bits: mask the output, and do not shift it.',
    patches: [patch(STREAM, 'next() & 0x7fffffff', 'next() >>> 1')],
  },
  {
    name: 'seed-zero-kept',
    rule: 'RNG-02',
    mistake: 'seed 0 is used as it is',
    cure: 'Seed a game stream with 4357 in its place.',
    patches: [patch(STREAM, 'seed === 0 ? 4357 : seed', 'seed')],
  },
  {
    name: 'scaled-draw',
    rule: 'RNG-03',
    mistake: 'a draw below n scales the raw value',
    cure: 'Take the remainder, u mod n.',
    patches: [patch(DRAWS, 'raw % n', 'Math.floor((raw / 2 ** 31) * n)')],
  },
  {
    name: 'rejection-sampling',
    rule: 'RNG-03',
    mistake: 'the largest raw values are thrown away to even out the chances',
    cure: 'Take u mod n of whatever value comes.',
    patches: [
      patch(
        DRAWS,
        "return note(stream, raw, 'U', n, raw % n, rule, purpose);",
        "const kept = raw < 2 ** 31 - (2 ** 31 % n) ? raw : stream.next(); return note(stream, kept, 'U', n, kept % n, rule, purpose);",
      ),
    ],
  },
  {
    name: 'rosters-from-global',
    rule: 'RNG-06',
    mistake: 'the rosters draw from the global stream',
    cure: 'Give them the materializer stream, which nothing else uses.',
    patches: [patch(GENERATE, 'types, streams.materializer', 'types, streams.global')],
  },
];

export const alternatives: Alternative[] = [
  {
    name: 'certain-draw-is-free',
    rule: 'RNG-04',
    difference: 'A draw with one outcome takes no value, except where a documented rule says that it does.',
    patches: [
      patch(
        DRAWS,
        'export function below(stream: Stream, n: number, rule: RuleId, purpose: Purpose): number {',
        "export function below(stream: Stream, n: number, rule: RuleId, purpose: Purpose): number { if (n === 1 && rule === 'RNG-03') return 0;",
      ),
      patch(
        DRAWS,
        'return items[below(stream, items.length, rule, purpose)]!;',
        'return items[items.length === 1 ? 0 : below(stream, items.length, rule, purpose)]!;',
      ),
    ],
  },
  {
    name: 'range-from-the-top',
    rule: 'RNG-04',
    difference:
      'A draw from a range counts down from its upper end, except for plant food, where the formula is documented.',
    patches: [
      patch(
        DRAWS,
        'return min + below(stream, max - min + 1, rule, purpose);',
        "const step = below(stream, max - min + 1, rule, purpose); return rule === 'FOOD-02' ? min + step : max - step;",
      ),
    ],
  },
  {
    name: 'float32-float-draw',
    rule: 'RNG-05',
    difference: 'A float draw divides and multiplies in float32, which changes its last bit.',
    patches: [patch(DRAWS, 'F((raw / LARGEST_RAW) * x)', 'F(F(F(raw) / F(LARGEST_RAW)) * x)')],
  },
  {
    name: 'float-from-low-bits',
    rule: 'RNG-05',
    difference: "A float draw takes the raw value's low 24 bits.",
    patches: [patch(DRAWS, 'F((raw / LARGEST_RAW) * x)', 'F(((raw & 0xffffff) / 0xffffff) * x)')],
  },
  {
    name: 'modern-starts-afresh',
    rule: 'RNG-07',
    difference: 'Modern gets its own copy of the designer stream, from its first value.',
    patches: [
      patch(
        GENERATE,
        'const quotas =',
        'const spent: number[] = []; const { next } = streams.designer; Object.assign(streams.designer, { next: () => spent[spent.push(next()) - 1] }); const quotas =',
      ),
      patch(
        GENERATE,
        'runDesigner(result, streams);',
        'Object.assign(streams.designer, { next: () => spent.shift() ?? next() }); runDesigner(result, streams);',
      ),
    ],
  },
  {
    name: 'gnu-shuffle',
    rule: 'RNG-08',
    difference: "A shuffle is GNU libstdc++'s: each entry from the second on is swapped with one at or before it.",
    patches: [
      patch(DRAWS, 'let i = 0; i < result.length - 1; i++', 'let i = 1; i < result.length; i++'),
      patch(
        DRAWS,
        'i + lowBitsUpTo(library, result.length - i - 1, rule, purpose)',
        'below(library, i + 1, rule, purpose)',
      ),
    ],
  },
  {
    name: 'float-from-the-top',
    rule: 'RNG-05',
    difference: 'A float draw counts down from its upper end.',
    patches: [patch(DRAWS, 'F((raw / LARGEST_RAW) * x)', 'F((1 - raw / LARGEST_RAW) * x)')],
  },
  {
    name: 'float-from-four-digits',
    rule: 'RNG-05',
    difference: "A float draw takes the raw value's last four digits, and never reaches either end.",
    patches: [patch(DRAWS, 'F((raw / LARGEST_RAW) * x)', 'F((((raw % 10000) + 0.5) / 10000) * x)')],
  },
];
