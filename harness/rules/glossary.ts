// The one glossary. `rules`, the report and docs/glossary.md all draw on it.
import { chapterName, type Rule } from './registry.js';

export interface Term {
  /** What its translation is filed under. */
  key: string;
  kind: 'symbol' | 'game' | 'oracle';
  /** A symbol stands in backticks. */
  term: string;
  meaning: string;
}

/** Where a rule can use a term. */
interface Usage {
  chapter: string;
  statement: string;
  /** Those in its formulas. */
  names: string[];
  steps: string;
}

interface Entry extends Term {
  isUsedIn: (usage: Usage) => boolean;
}

/** The names in a text's formulas. `GridExtents.Y` is one name, and neither `0x2` nor `1e-6` holds any. */
export function namesIn(text: string): string[] {
  const code = (text.match(/`[^`]+`/g) ?? []).join(' ').replace(/0x\w+|\de-\d/g, '');
  return code.match(/\p{L}[\p{L}\p{N}_]*(?:\.\p{L}+)*|⌊/gu) ?? [];
}

/** A letter that has other meanings elsewhere is given its `chapters`. */
function symbol(written: string, meaning: string, chapters?: string[]): Entry {
  const term = `\`${written}\``;
  const [name] = namesIn(term);
  return {
    key: chapters ? `${term} in ${chapters[0]}` : term,
    kind: 'symbol',
    term,
    meaning,
    isUsedIn: ({ chapter, names }) => names.includes(name!) && (chapters?.includes(chapter) ?? true),
  };
}

function word(term: string, meaning: string, use = new RegExp(`\\b${term}(e?s)?\\b`, 'i')): Entry {
  return { key: term, kind: 'game', term, meaning, isUsedIn: ({ statement }) => use.test(statement) };
}

/** One of our own words. A rule uses it only if it has a `use`, which its scenarios' steps may show. */
function own(term: string, meaning: string, use?: RegExp): Entry {
  const isUsedIn = ({ statement, steps }: Usage): boolean => use?.test(`${statement}\n${steps}`) ?? false;
  return { key: term, kind: 'oracle', term, meaning, isUsedIn };
}

export const GLOSSARY: readonly Entry[] = [
  symbol('u', "A stream's next raw value: a whole number below 2³¹ (RNG-01)."),
  symbol('U(n)', 'A whole number drawn from 0 to `n − 1`: the next raw value modulo `n` (RNG-03).'),
  symbol('R(x)', 'A float drawn from 0 to `x`, both included (RNG-05).'),
  symbol('F(x)', '`x` rounded to the nearest float32.'),
  symbol('fma(x, y, z)', "`x·y + z`, rounded to float32 only once, like C's `fmaf`."),
  symbol('trunc(x)', '`x` without its fraction, so rounded toward zero.'),
  symbol('clamp(x, low, high)', '`x`, raised to `low` if it is less, and lowered to `high` if it is more.'),
  symbol('⌊x⌋', '`x` rounded down.'),
  symbol('L', 'The displayed level, from 1 to 149 (PLAN-01).'),
  symbol('N', "The level's number of waves (PLAN-03)."),
  symbol('s', 'The flag spacing: every so many waves, one is a flag wave (PLAN-06).'),
  symbol('w', "A wave's index, counted from 0."),
  symbol('P', "A wave's base points, before any boost (PLAN-04)."),
  symbol('v', "The displayed level's zombie-level value, in tenths from 1 to 10 (STRENGTH-01)."),
  symbol('L₀', 'The level at which an interpolated value starts to change.'),
  symbol('L₁', 'The level at which an interpolated value stops changing.'),
  symbol('α', "How far the level is between an interpolation's level bounds, from 0 to 1 (INTERP-01)."),
  symbol('λ', "The length that a level counts for in loot's schedule (LOOT-01)."),
  symbol('C', "A loot entry's length played so far (LOOT-02)."),
  symbol('D', 'The length at which a loot entry next drops, if it has a drop pending (LOOT-02).', ['loot']),
  symbol('S', 'The length at which a loot entry next schedules a drop (LOOT-02).'),
  symbol('X', 'A position across the lawn, which runs from 200 at the house to 776 (DATA-06).'),
  symbol('Y', 'A position down the lawn, which runs from 160 at the top to 540 (DATA-06).'),
  symbol('p', "A row's share of all the rows' base weights (ROW-07).", ['rows']),
  symbol('a', "A row's count of the choices since it was last chosen (ROW-11).", ['rows']),
  symbol('b', "A row's count of the choices since it was chosen the time before (ROW-11).", ['rows']),
  symbol('k', "How many earlier zombies of the same action were assigned a zombie's row (SPAWN-02)."),
  symbol('J', 'The jitter: a random 0 to 29, added to where a zombie enters (SPAWN-02).'),
  symbol('H₀', "A wave's initial health (HEALTH-01)."),
  symbol('H', "A wave's remaining health (HEALTH-07)."),
  symbol('q', 'The fraction of its initial health that a wave draws for its threshold (HEALTH-05).'),
  symbol('T', "A wave's threshold: the remaining health that brings the next wave on (HEALTH-05)."),
  symbol('t', 'The game time, in seconds since the battle began.'),
  symbol('Δt', 'The length of an update, in seconds.'),
  symbol('t₀', 'The time at which the current wave started.'),
  symbol('I', "The current wave's interval: the seconds that it has unless it is cut short (CLOCK-02)."),
  symbol('D', "The current wave's deadline: the time at which the next wave is due (CLOCK-02).", [
    'clock',
    'next-wave',
  ]),

  word('3..4', 'A range of whole numbers, with both ends included.', /\d\.\.\d/i),
  word(
    '3..4 → 1..2',
    'An interpolation: a value drawn from the first range at the lower level bound, from the second at the upper, and in between in proportion. It takes two draws (INTERP-01).',
    /→/i,
  ),
  word('action', 'One thing that a wave does as it starts, such as spawning its roster or its flag zombie.'),
  word(
    'announced to the board',
    'Made known to whatever listens for new zombies, which here is the circle (SPAWN-06).',
    /announce[sd] (the zombie )?to the board/i,
  ),
  word('announcement', 'The warning of a huge wave, which comes before a large wave (CLOCK-05).'),
  word('basic type', 'The type that every level of a world has, such as `mummy` in Egypt (DATA-01).'),
  word('batch', 'The zombies that one action creates.'),
  word('blocker', 'A plant on an end of a pipe (PIPE-06).'),
  word('board', 'All that is in a battle. Its list holds each zombie from its creation until it is erased.'),
  word('budget', 'The points that a wave may spend on zombies (PLAN-07).'),
  word('carrier', 'A zombie that carries plant food (FOOD-04).'),
  word('catalog', 'The bundled worlds, portal families and zombie types, which the `catalog` command prints.'),
  word('child', 'A zombie that comes out of a portal.', /\bchild/i),
  word('class', 'The code that a type runs, named by its `ZombieClass`. Several types can share one.'),
  word('condition', 'An effect on a zombie, such as being frozen in ice. It can have several.'),
  word('cost', "A type's `WavePointCost`: the points that a wave pays for one."),
  word(
    'designer',
    "The step that adds a world's own features to a level: Jam, Dinosaur, Modern or Steam. As code, `designer` names a stream.",
    /(?<!`)\bdesigner/i,
  ),
  word(
    'erased',
    "Taken off the board's list. A zombie first dies, is then removed, and is erased last (WIN-04).",
    /\beras(ed|ure)/i,
  ),
  word(
    'event',
    "In a level's plan, a wave that gets music, dinosaurs or portals. In a battle, anything that is reported as it happens.",
  ),
  word('filling', "A wave's buying of zombies, until it can afford no more (ROSTER-04).", /\bfill(ing|ed)\b/i),
  word('final wave', "A level's last wave, which need not be a flag wave (PLAN-08)."),
  word(
    'flag 0x2',
    "One bit of a zombie's entity flags. It is set unless a request says otherwise, and has nothing to do with flag waves.",
    /0x2\b/i,
  ),
  word('flag wave', 'A wave that ends a full group of waves, and has a larger budget (PLAN-07).'),
  word('float32', 'The single-precision floating point of IEEE 754, in which the game holds its fractions.'),
  word('grid item', 'A thing on the lawn that is neither plant nor zombie, such as a portal.'),
  word('instruction', 'An order to spawn one zombie, with its type, zombie level and leader mark.'),
  word('Jam', 'The designer that gives an eighties level its music.', /\bJam\b/),
  word('large wave', 'A flag wave, or the final wave.', /\blarge (first )?wave/i),
  word('leader', 'An extra zombie with doubled health, of which a level has at most one (ROSTER-09).'),
  word('loot check', 'The moment at which a zombie drops what it carries: its death, or its removal (FOOD-06).'),
  word('marker', "The index, from 0, of the wave that a zombie belongs to. A portal's child has −5."),
  word('placement hook', 'The code that runs for a new zombie once its position is set (SPAWN-06).', /\bhook/i),
  word('pool', "The types, besides its basic type, from which a world's levels pick (DATA-01)."),
  word('profile', 'A named set of settings: `bundled` or `gameplay` (DATA-05).'),
  word(
    'reservation',
    "The final wave's buying of one of each type that has not appeared yet (ROSTER-06).",
    /\breserv/i,
  ),
  word('roster', "A wave's list of instructions, without its flag zombie."),
  word('running weight', 'The sum of the weights up to and including an entry.'),
  word('runtime size', "A zombie's size at the moment, which starts as its type's `SizeType`."),
  word('selected types', "The few types that a level's waves can buy (ROSTER-01).", /\bselected type/i),
  word('stream', 'One of the five separate sources of raw random values (RNG-06).'),
  word('subset', 'The kinds of music, dinosaur or portal that one level uses.'),
  word('update', "One step of the game's loop, or tick (BATTLE-01)."),
  word('wave index', "A wave's place counted from 0, so that index 3 is wave 4."),
  word(
    'wealth zombie',
    'The God of Wealth, `endlesswealth`, an extra zombie that the bundled settings never bring (ROSTER-09).',
  ),
  word('weight', "A type's `Weight`, or a row's: its chance in a draw is its share of the total."),
  word('zombie level', "A zombie's strength, from 1 to 10. It is not the displayed level, which the player is on."),

  own('adapter', "A small program that answers the oracle's requests by calling your implementation."),
  own(
    'advisory',
    'A disagreement with a rule that is graded below what the run requires. It is reported, and fails nothing.',
  ),
  own(
    'alternative',
    'A different reading of an inferred or assumed rule, which could be the right one. It must pass at the default grade.',
  ),
  own('any seed', 'Marks a scenario that holds whatever a fair generator draws.', /any seed/i),
  own('assumed', 'The grade of a rule that no evidence settles. The oracle needs an answer, and fixes this one.'),
  own('baseline', 'A file of known failures, so that only new ones fail a run.'),
  own('case', 'One scenario, golden trace or other check, with a permanent ID such as `KING-01.last-row`.'),
  own('documented', 'The grade of a rule that the published analysis states.'),
  own('golden trace', 'A recorded request with the answer that it must get.'),
  own(
    'inferred',
    "The grade of a rule that comes from the analysis's reference model, its later revisions, or another build of the game.",
  ),
  own('invariant', 'What the documented rules force on an answer, whatever the draws.'),
  own(
    'misreading',
    'A known wrong reading of a rule. When your wrong answers match one, the report names it and its cure.',
  ),
  own('native', "Published as the game's own output, and not produced by our engine."),
  own('operation', 'One question that the oracle can ask, with JSON in and JSON out.'),
  own('partial', 'The verdict on a rule of which some cases passed, and the others could not be run.'),
  own('reference engine', 'Our own implementation of the rules. It is a reconstruction, not the game.'),
  own('script', 'A timed list of what plants and the player would do in a battle (BATTLE-03).', /\bscript/i),
  own('subject', 'Whatever is being checked: an adapter, or the reference engine.'),
  own(
    'tape',
    'A list of raw values that a request dictates to a stream, in place of a seed.',
    /draws (are|repeat)|every (\w+ )?draw is|steady/i,
  ),
  own(
    'try',
    'One of several runs of a scenario, each with new seeds for the streams that it does not fix.',
    /\btr(y|ies)\b/i,
  ),
  own('unsupported', 'The verdict on a case that the subject cannot be asked, as when it lacks the operation.'),
];

export function termsUsedBy(rule: Rule): Term[] {
  const { statement, scenarios } = rule;
  const steps = scenarios.flatMap(({ steps }) => steps.map(({ text }) => text)).join('\n');
  // To cite ROSTER-02 is not to speak of a roster.
  const prose = statement.replace(/[A-Z]+-\d+/g, '');
  const usage = { chapter: chapterName(rule), statement: prose, names: namesIn(statement), steps };
  return GLOSSARY.filter(({ isUsedIn }) => isUsedIn(usage));
}
