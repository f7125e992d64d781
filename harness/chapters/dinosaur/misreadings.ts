import { patch, type Alternative, type Misreading } from '../../diagnose/patch.js';

const DINOSAUR = 'generation/dinosaur.ts';
const SCHEDULE = 'generation/schedule.ts';
const REFILL = 'if (rowsLeft.length < count) rowsLeft.splice(0, rowsLeft.length, ...ROWS);';
const DINO_TYPE = "const type = pick(global, subset, 'DINO-03', 'dinosaur type');";
const DINO_COUNT = 'const count = interpolate(DINO_COUNT, level, global);';

export const misreadings: Misreading[] = [
  {
    name: 'dino-grows-like-jam',
    rule: 'DINO-01',
    mistake: "the dinosaurs' parameters grow over levels 1..15, as Jam's do",
    cure: 'Their level bounds are 1..20.',
    breaksLevels: true,
    patches: [patch(DINOSAUR, 'range(1, 20)', 'range(1, 15)')],
  },
  {
    name: 'no-event-on-final-wave',
    rule: 'DINO-02',
    mistake: 'events stop before the final wave',
    cure: 'Go on while the zero-based index is below the number of waves.',
    breaksLevels: true,
    patches: [patch(SCHEDULE, 'index < waveCount', 'index + 1 < waveCount')],
  },
  {
    name: 'dino-type-from-all-five',
    rule: 'DINO-03',
    mistake: 'an event draws its dinosaur from all five types',
    cure: "Draw it from the level's subset.",
    breaksLevels: true,
    patches: [patch(DINOSAUR, 'pick(global, subset,', 'pick(global, DINOSAURS,')],
  },
  {
    name: 'dino-rows-fresh-each-event',
    rule: 'DINO-04',
    mistake: 'each event starts from all five rows',
    cure: 'Keep the list from event to event, and refill it only when it holds too few.',
    patches: [patch(SCHEDULE, 'if (rowsLeft.length < count)', '')],
  },
  {
    name: 'dino-rows-refilled-early',
    rule: 'DINO-04',
    mistake: 'the list of rows is refilled when it holds just as many as the event needs',
    cure: 'Refill it only when it holds fewer.',
    patches: [patch(SCHEDULE, 'rowsLeft.length < count', 'rowsLeft.length <= count')],
  },
  {
    name: 'dinos-from-designer',
    rule: 'DINO-05',
    mistake: 'the dinosaurs are drawn from the designer stream',
    cure: 'Draw all of it from global.',
    patches: [
      patch(
        'generation/generate.ts',
        'planDinosaurs(level, waves.length, streams.global)',
        'planDinosaurs(level, waves.length, streams.designer)',
      ),
    ],
  },
  {
    name: 'dino-duplicates-are-free',
    rule: 'DINO-01',
    mistake: 'a chosen dinosaur leaves the list, so that no draw is spent on a duplicate',
    cure: 'Draw among all five each time, and drop a duplicate with its draw spent.',
    patches: [
      patch(
        SCHEDULE,
        'pick(global, candidates,',
        "pick(global, rule === 'DINO-01' ? candidates.filter((c) => !subset.includes(c)) : candidates,",
      ),
    ],
  },
];

export const alternatives: Alternative[] = [
  {
    name: 'dino-count-first',
    rule: 'DINO-06',
    difference: 'An event draws its number of dinosaurs before their type.',
    patches: [patch(DINOSAUR, DINO_TYPE + DINO_COUNT, DINO_COUNT + DINO_TYPE)],
  },
  {
    name: 'rows-topped-up',
    rule: 'DINO-06',
    difference: 'A refill puts the missing rows in front of those that were left.',
    patches: [
      patch(
        SCHEDULE,
        REFILL,
        'if (rowsLeft.length < count) rowsLeft.unshift(...ROWS.filter((row) => !rowsLeft.includes(row)).reverse());',
      ),
    ],
  },
];
