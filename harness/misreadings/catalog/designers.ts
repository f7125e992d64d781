import { patch, type Alternative, type Misreading } from '../patch.js';

const JAM = 'generation/jam.ts';
const DINOSAUR = 'generation/dinosaur.ts';
const MODERN = 'generation/modern.ts';
const SCHEDULE = 'generation/schedule.ts';
const STEAM = 'generation/steam.ts';

const REFILL = 'if (rowsLeft.length < count) rowsLeft.splice(0, rowsLeft.length, ...ROWS);';
const JAM_MUSIC = "const music = pick(global, subset, 'JAM-05', 'music');";
const JAM_COUNT = 'const count = Math.min(interpolate(JAM_COUNT, level, global), roster.length);';
const ANNOUNCE_MUSIC = "if (action.music) emit(board, 'music', { music: action.music });";
const DINO_TYPE = "const type = pick(global, subset, 'DINO-03', 'dinosaur type');";
const DINO_COUNT = 'const count = interpolate(DINO_COUNT, level, global);';
const DROPPED = 'for (const parameter of DROPPED) interpolate(parameter, level, global);';
const COLUMN = 'const column = interpolate(PORTAL_COLUMN, level, global);';
const STEAM_GROWTH =
  'interpolate({ rule, name, levels: range(1, 100), low: range(from), high: range(to) }, level, global)';

export const misreadings: Misreading[] = [
  {
    name: 'metal-from-the-start',
    rule: 'JAM-02',
    mistake: 'jam_metal is a candidate at every level',
    cure: 'Add it to the four others from level 7 on.',
    breaksLevels: true,
    patches: [patch(JAM, 'level >= 7', 'true')],
  },
  {
    name: 'metal-after-level-7',
    rule: 'JAM-02',
    mistake: 'jam_metal joins the candidates only above level 7',
    cure: 'Level 7 has it already.',
    patches: [patch(JAM, 'level >= 7', 'level > 7')],
  },
  {
    name: 'subset-from-shrinking-list',
    rule: 'JAM-04',
    mistake: 'a chosen candidate leaves the list, so that no draw is ever a duplicate',
    cure: 'Draw among all the candidates each time, and drop a duplicate with its draw spent.',
    patches: [
      patch(SCHEDULE, 'pick(global, candidates,', 'pick(global, candidates.filter((c) => !subset.includes(c)),'),
    ],
  },
  {
    name: 'music-never-repeats',
    rule: 'JAM-05',
    mistake: 'an event avoids the music of the event before it',
    cure: 'Draw from the whole subset for every event.',
    patches: [
      patch(JAM, 'const waves = [...rosters];', 'const waves = [...rosters]; let last;'),
      patch(
        JAM,
        JAM_MUSIC,
        "const music = (last = pick(global, subset.filter((m) => m !== last), 'JAM-05', 'music'));",
      ),
    ],
  },
  {
    name: 'jam-index-as-wave-number',
    rule: 'JAM-06',
    mistake: "the first event's zero-based index is taken for a wave number, so the music comes one wave early",
    cure: 'Index 3 is wave 4.',
    breaksLevels: true,
    patches: [patch(JAM, 'low: range(3, 4), high: range(1, 2)', 'low: range(2, 3), high: range(0, 1)')],
  },
  {
    name: 'rap-type-for-each-zombie',
    rule: 'JAM-07',
    mistake: 'rap chooses between the MC and the breakdancer for each zombie',
    cure: 'Choose once for the whole event.',
    patches: [
      patch(
        JAM,
        'added.push({ type,',
        "added.push({ type: JAM_TYPES.jam_rap.includes(type) ? pick(global, JAM_TYPES.jam_rap, 'JAM-07', 'replacement type') : type,",
      ),
    ],
  },
  {
    name: 'jam-count-peaks-at-15',
    rule: 'JAM-08',
    mistake: 'the number replaced grows over levels 1..15, as the schedule does',
    cure: 'It has level bounds of its own, 1..50.',
    patches: [patch(JAM, 'range(1, 50)', 'range(1, 15)')],
  },
  {
    name: 'jam-keeps-the-order',
    rule: 'JAM-09',
    mistake: 'a removal closes the gap and keeps the order of the other instructions',
    cure: 'Move the last instruction into the gap.',
    patches: [patch(JAM, 'kept[index] = kept.at(-1)!; kept.pop();', 'kept.splice(index, 1);')],
  },
  {
    name: 'replacement-stays-leader',
    rule: 'JAM-10',
    mistake: 'the replacement of a leader is a leader too',
    cure: 'Carry over the level and nothing else.',
    patches: [patch(JAM, 'leader: false', 'leader: kept[index]!.leader')],
  },
  {
    name: 'music-before-zombies',
    rule: 'JAM-13',
    mistake: 'the music is announced before the zombies of its wave are created',
    cure: 'Announce it once the whole batch is placed.',
    patches: [
      patch('battle/spawn.ts', ANNOUNCE_MUSIC, ''),
      patch('battle/spawn.ts', 'const assignRow =', `${ANNOUNCE_MUSIC} const assignRow =`),
    ],
  },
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
    name: 'families-with-replacement',
    rule: 'MODERN-01',
    mistake: 'a family can be picked for the subset twice',
    cure: 'Remove each pick from the list.',
    patches: [patch(MODERN, '...left.splice(index, 1)', 'left[index]')],
  },
  {
    name: 'portal-column-player-facing',
    rule: 'MODERN-03',
    mistake: "a portal's column is taken for a one-based number, so it stands one column too far left",
    cure: 'Columns are zero-based: 8 is the rightmost.',
    breaksLevels: true,
    patches: [patch(MODERN, 'return { row, column };', 'return { row, column: column - 1 };')],
  },
  {
    name: 'portal-rows-with-replacement',
    rule: 'MODERN-04',
    mistake: 'each portal draws among all five rows',
    cure: 'Take each row out of the list.',
    breaksLevels: true,
    patches: [
      patch(
        MODERN,
        "drawEventRows(rowsLeft, count, designer, 'MODERN-04')",
        "Array.from({ length: count }, () => pick(designer, [0, 1, 2, 3, 4], 'MODERN-04', 'row'))",
      ),
    ],
  },
  {
    name: 'portal-rows-from-global',
    rule: 'MODERN-05',
    mistake: "the portals' rows are drawn from global, as the dinosaurs' are",
    cure: 'Draw rows and families from designer.',
    patches: [patch(MODERN, 'count, designer,', 'count, global,')],
  },
  {
    name: 'dropped-values-not-drawn',
    rule: 'MODERN-06',
    mistake: 'the three unused values of a portal take no draws',
    cure: 'Interpolate them, then drop them.',
    patches: [patch(MODERN, DROPPED, '')],
  },
  {
    name: 'holes-one-level-late',
    rule: 'STEAM-01',
    mistake: "Steam's growth is measured as (level − 1) / 100",
    cure: 'Levels 1..100 are 99 steps apart.',
    breaksLevels: true,
    patches: [patch(STEAM, 'range(1, 100)', 'range(1, 101)')],
  },
  {
    name: 'pipe-count-rounded',
    rule: 'STEAM-02',
    mistake: 'the number of pipes is rounded to the nearest',
    cure: 'Round it down.',
    breaksLevels: true,
    patches: [patch(STEAM, 'length: pipeCount', 'length: Math.round((5 * Math.min(level - 1, 99)) / 99)')],
  },
  {
    name: 'holes-from-top-row',
    rule: 'STEAM-03',
    mistake: 'smoke holes start in row 0, as pipes do',
    cure: 'The first hole is in row 1.',
    breaksLevels: true,
    patches: [patch(STEAM, 'row: index + 1', 'row: index')],
  },
  {
    name: 'smoke-starts-sooner',
    rule: 'STEAM-04',
    mistake: "the smoke's start time falls from 30 to 15 seconds, as the names of the Min and Max fields suggest",
    cure: 'It rises from 15 to 30.',
    breaksLevels: true,
    patches: [patch(STEAM, '15, 30)', '30, 15)')],
  },
];

export const alternatives: Alternative[] = [
  {
    name: 'jam-count-first',
    rule: 'JAM-14',
    difference: 'An event draws the number replaced before its music.',
    patches: [patch(JAM, JAM_COUNT, ''), patch(JAM, JAM_MUSIC, JAM_COUNT + JAM_MUSIC)],
  },
  {
    name: 'only-rap-draws-a-type',
    rule: 'JAM-14',
    difference: 'Music with a single replacement type takes no draw for it.',
    patches: [patch(JAM, 'const type = pick', "const type = music !== 'jam_rap' ? JAM_TYPES[music][0] : pick")],
  },
  {
    name: 'metal-first-levels-reversed',
    rule: 'JAM-14',
    difference: 'Metal is the first candidate, and the noted levels are reused last first.',
    patches: [
      patch(JAM, "[...candidates, 'jam_metal']", "['jam_metal', ...candidates]"),
      patch(JAM, '[...kept, ...added]', '[...kept, ...added.reverse()]'),
    ],
  },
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
  {
    name: 'families-from-the-front',
    rule: 'MODERN-07',
    difference: 'Small draws select the front of the list of families.',
    patches: [patch(MODERN, 'left.splice(index, 1)', 'left.splice(left.length - 1 - index, 1)')],
  },
  {
    name: 'column-after-dropped-values',
    rule: 'MODERN-08',
    difference: 'A portal draws its column after the three dropped values.',
    patches: [patch(MODERN, COLUMN + DROPPED, DROPPED + COLUMN)],
  },
  {
    name: 'portal-rows-fresh-each-event',
    rule: 'MODERN-08',
    difference: 'The list of portal rows is refilled for every event.',
    patches: [patch(MODERN, 'drawEventRows(rowsLeft,', 'drawEventRows([],')],
  },
  {
    name: 'families-in-alphabetical-order',
    rule: 'MODERN-09',
    difference: 'The list of families is in alphabetical order.',
    patches: [patch(MODERN, '[...FAMILY_NAMES]', '[...FAMILY_NAMES].sort()')],
  },
  {
    name: 'steam-without-draws',
    rule: 'STEAM-06',
    difference: "Steam's values take no draws, and its times and damage keep their fractions.",
    patches: [patch(STEAM, STEAM_GROWTH, 'Math.fround(from + ((to - from) * Math.min(level - 1, 99)) / 99)')],
  },
  {
    name: 'steam-after-loot',
    rule: 'STEAM-07',
    difference: 'Steam is set up after loot is planned.',
    patches: [
      patch(
        'generation/generate.ts',
        'runDesigner(result, streams);',
        "if (world !== 'steam') runDesigner(result, streams);",
      ),
      patch(
        'generation/generate.ts',
        'return result;',
        "if (world === 'steam') runDesigner(result, streams); return result;",
      ),
    ],
  },
];
