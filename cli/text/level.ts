import type { Instruction, Level, Wave } from '../../engine/generation/level.js';
import { PUNCTUATION, TRANSLATION_NOTICE, type Lang } from '../../language/language.js';
import { labelOf } from '../../language/names.js';
import { colour, oneLine } from '../terminal.js';
import { columns, padded } from './columns.js';
import { LEVEL_WORDS } from './level-words.js';

/** A type's wave points. */
type CostOf = (type: string) => number;

const HEADING_WIDTH = 11;

/** A level, wave by wave, for a person. */
export function levelText(level: Level, costOf: CostOf, lang: Lang): string[] {
  const words = LEVEL_WORDS[lang];
  const title = words.title(labelOf('world', level.world, lang), level.level, level.waves.length);
  const types = level.types.map((type) => [typeLabel(type, lang), words.cost(costOf(type))]);
  return [
    colour.bold(title + words.flagEvery(level.flagSpacing)),
    ...under(words.types, columns(types)),
    ...level.smokeHoles.map(words.hole),
    ...level.pipes.map(words.pipe),
    ...level.waves.flatMap((wave, index) => ['', ...waveText(wave, index + 1, costOf, lang)]),
    '',
    ...[words.key, ...TRANSLATION_NOTICE[lang]].map(colour.dim),
  ];
}

/** A mod chooses the IDs of its own types. */
const typeLabel = (type: string, lang: Lang): string => oneLine(labelOf('type', type, lang));

function under(heading: string, entries: readonly string[]): string[] {
  return entries.map((entry, line) => `  ${padded(line === 0 ? heading : '', HEADING_WIDTH)}${entry}`);
}

function waveText(wave: Wave, number: number, costOf: CostOf, lang: Lang): string[] {
  const words = LEVEL_WORDS[lang];
  const { aside, list } = PUNCTUATION[lang];
  const bought = wave.zombies.filter((zombie) => !zombie.leader);
  const leaders = wave.zombies.filter((zombie) => zombie.leader);
  const cost = bought.reduce((sum, zombie) => sum + costOf(zombie.type), 0);
  const marks = [wave.flag && words.flagWave, wave.final && words.finalWave].filter((mark) => mark !== false);
  const name = colour.bold(words.wave(number));
  const dinosaurs = wave.dinos.map(({ type, row }) => words.inRow(labelOf('dinosaur', type, lang), row));
  const portals = wave.portals.map(({ family, row, column }) =>
    words.inCell(labelOf('family', family, lang), row, column),
  );
  return [
    `${marks.length > 0 ? aside(name, list(marks)) : name}  ${words.spending(wave.budget, cost)}${wave.jam ? words.afterJam : ''}`,
    ...under(words.roster, tally(bought, lang)),
    ...under(words.leader, tally(leaders, lang)),
    ...under(words.flagZombie, wave.flagZombie ? [typeLabel(wave.flagZombie, lang)] : []),
    ...under(words.plantFood, wave.plantFood > 0 ? [String(wave.plantFood)] : []),
    ...under(words.music, wave.jam ? [labelOf('music', wave.jam, lang)] : []),
    ...under(words.dinosaurs, dinosaurs),
    ...under(words.portals, portals),
  ];
}

/** One line for each type, such as "5 × Mummy Zombie (mummy)  3 at L2, 2 at L3". */
function tally(zombies: Instruction[], lang: Lang): string[] {
  const words = LEVEL_WORDS[lang];
  const types = [...new Set(zombies.map((zombie) => zombie.type))];
  const levelsOf = types.map((type) => zombies.filter((zombie) => zombie.type === type).map((zombie) => zombie.level));
  const width = Math.max(...levelsOf.map((levels) => String(levels.length).length));
  const rows = levelsOf.map((levels, index) => {
    const distinct = [...new Set(levels)].sort((a, b) => a - b);
    const split = distinct.map((level) => words.atLevel(levels.filter((other) => other === level).length, level));
    return [
      `${String(levels.length).padStart(width)} × ${typeLabel(types[index]!, lang)}`,
      distinct.length === 1 ? words.zombieLevel(distinct[0]!) : PUNCTUATION[lang].list(split),
    ];
  });
  return columns(rows);
}
