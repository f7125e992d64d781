import { patch, type Alternative, type Misreading } from '../../diagnose/patch.js';

const JAM = 'generation/jam.ts';
const SCHEDULE = 'generation/schedule.ts';
const JAM_MUSIC = "const music = pick(global, subset, 'JAM-05', 'music');";
const JAM_COUNT = 'const count = Math.min(interpolate(JAM_COUNT, level, global), roster.length);';
const ANNOUNCE_MUSIC = "if (action.music) emit(board, 'music', { music: action.music });";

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
      patch(JAM, 'const waves = [...rosters];', 'const waves = [...rosters]; let last: Music | undefined;'),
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
        "added.push({ type: JAM_TYPES.jam_rap.some((rap) => rap === type) ? pick(global, JAM_TYPES.jam_rap, 'JAM-07', 'replacement type') : type,",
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
    name: 'battle-plays-the-purchases',
    rule: 'JAM-12',
    mistake: 'a wave with music is played with the zombies that it bought',
    cure: "Put Jam's replacements into the wave's own instructions.",
    patches: [patch('generation/generate.ts', 'zombies: jammed.waves[wave - 1], jam: music', 'jam: music')],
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
];
