import type { Instruction, Level, Wave } from '../engine/generation/level.js';
import { colour, oneLine, plural } from './terminal.js';

/** A level, wave by wave, for a person. `costOf` gives a type's wave points. */
export function levelText(level: Level, costOf: (type: string) => number): string[] {
  return [
    colour.bold(
      `${level.world}, level ${level.level}: ${plural(level.waves.length, 'wave')}, a flag every ${level.flagSpacing}`,
    ),
    oneLine(`Types: ${level.types.map((type) => `${type} (${costOf(type)})`).join(', ')}`),
    ...level.smokeHoles.map(
      (hole) =>
        `Smoke hole: row ${hole.row}, column ${hole.column}, roars at ${hole.startTime} s, damage ${hole.damage}`,
    ),
    ...level.pipes.map(
      (pipe) => `Pipe: row ${pipe.row}, column ${pipe.entryColumn} to ${pipe.exitColumn}, damage ${pipe.damage}`,
    ),
    ...level.waves.flatMap((wave, index) => ['', ...waveText(wave, index + 1, costOf)]),
    '',
    colour.dim("L is a zombie's level. Rows and columns count from 0."),
  ];
}

function waveText(wave: Wave, number: number, costOf: (type: string) => number): string[] {
  const bought = wave.zombies.filter((zombie) => !zombie.leader);
  const cost = bought.reduce((sum, zombie) => sum + costOf(zombie.type), 0);
  const marks = [wave.flag && 'flag', wave.final && 'final'].filter(Boolean).join(', ');
  const details: [string, string[]][] = [
    ['roster', tally(bought)],
    ['leader', tally(wave.zombies.filter((zombie) => zombie.leader))],
    ['flag', wave.flagZombie ? [wave.flagZombie] : []],
    ['plant food', wave.plantFood > 0 ? [String(wave.plantFood)] : []],
    ['music', wave.jam ? [wave.jam] : []],
    ['dinosaurs', wave.dinos.map((dino) => `${dino.type} in row ${dino.row}`)],
    ['portals', wave.portals.map((portal) => `${portal.family} in row ${portal.row}, column ${portal.column}`)],
  ];
  return [
    `${colour.bold(`Wave ${number}`)}${marks && ` (${marks})`}  budget ${wave.budget}, roster costs ${cost}${wave.jam ? ' after Jam' : ''}`,
    ...details.flatMap(([label, entries]) =>
      entries.map((entry, line) => `  ${(line === 0 ? label : '').padEnd(11)}${oneLine(entry)}`),
    ),
  ];
}

/** One line for each type, such as "5 × mummy (3 at L2, 2 at L3)". */
function tally(zombies: Instruction[]): string[] {
  return [...new Set(zombies.map((zombie) => zombie.type))].map((type) => {
    const levels = zombies.filter((zombie) => zombie.type === type).map((zombie) => zombie.level);
    const distinct = [...new Set(levels)].sort((a, b) => a - b);
    const split = distinct.map((level) => `${levels.filter((other) => other === level).length} at L${level}`);
    return `${levels.length} × ${type} (${distinct.length === 1 ? `L${distinct[0]}` : split.join(', ')})`;
  });
}
