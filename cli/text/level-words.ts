import type { Pipe, SmokeHole } from '../../engine/generation/level.js';
import { translated } from '../../language/language.js';
import { plural } from '../../language/text.js';

export const LEVEL_WORDS = translated(
  {
    title: (world: string, level: number | undefined, waves: number) =>
      `${world}${level ? `, level ${level}` : ''}: ${plural(waves, 'wave')}`,
    flagEvery: (spacing: number) => `, a flag every ${spacing}`,
    types: 'Types',
    cost: (cost: number) => `cost ${cost}`,
    hole: ({ row, column, startTime, damage }: SmokeHole) =>
      `Smoke hole: row ${row}, column ${column}, roars at ${startTime} s, damage ${damage}`,
    pipe: ({ row, entryColumn, exitColumn, damage }: Pipe) =>
      `Pipe: row ${row}, column ${entryColumn} to ${exitColumn}, damage ${damage}`,
    wave: (wave: number) => `Wave ${wave}`,
    flagWave: 'flag',
    finalWave: 'final',
    spending: (budget: number, cost: number) => `budget ${budget}, roster costs ${cost}`,
    afterJam: ' after Jam',
    roster: 'roster',
    leader: 'leader',
    flagZombie: 'flag',
    plantFood: 'plant food',
    music: 'music',
    dinosaurs: 'dinosaurs',
    portals: 'portals',
    zombieLevel: (level: number) => `L${level}`,
    atLevel: (count: number, level: number) => `${count} at L${level}`,
    inRow: (what: string, row: number) => `${what} in row ${row}`,
    inCell: (what: string, row: number, column: number) => `${what} in row ${row}, column ${column}`,
    key: "L is a zombie's level. Rows and columns count from 0.",
  },
  {
    title: (world, level, waves) => `${world}${level ? `第 ${level} 关` : ''}：共 ${waves} 波`,
    flagEvery: (spacing) => `，每 ${spacing} 波一面旗帜`,
    types: '僵尸类型',
    cost: (cost) => `成本 ${cost}`,
    hole: ({ row, column, startTime, damage }) =>
      `烟雾孔：第 ${row} 行第 ${column} 列，${startTime} 秒时轰鸣，伤害 ${damage}`,
    pipe: ({ row, entryColumn, exitColumn, damage }) =>
      `管道：第 ${row} 行，从第 ${entryColumn} 列到第 ${exitColumn} 列，伤害 ${damage}`,
    wave: (wave) => `第 ${wave} 波`,
    flagWave: '旗帜波',
    finalWave: '最终波',
    spending: (budget, cost) => `预算 ${budget}，出怪成本 ${cost}`,
    afterJam: '（音乐替换后）',
    roster: '出怪名单',
    leader: '首领',
    flagZombie: '旗帜僵尸',
    plantFood: '能量豆',
    music: '音乐',
    dinosaurs: '恐龙',
    portals: '传送门',
    zombieLevel: (level) => `${level} 级`,
    atLevel: (count, level) => `${level} 级 ${count} 只`,
    inRow: (what, row) => `${what}，第 ${row} 行`,
    inCell: (what, row, column) => `${what}，第 ${row} 行第 ${column} 列`,
    key: '“级”是僵尸的等级。行和列都从 0 数起。',
  },
);
