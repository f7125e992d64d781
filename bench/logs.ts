import { execa } from 'execa';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { WORLD_NAMES } from '../engine/data/catalog.js';
import { call } from '../protocol/oracle.js';
import { MAIN, node, scratchFolder, timed, type Benchmark } from './measure.js';

const MEGABYTE = 2 ** 20;
const PARSE_LINES = `
  for await (const line of require('node:readline').createInterface({ input: require('node:fs').createReadStream(process.argv[1]) }))
    JSON.parse(line);`;

/** Every event of one of the oracle's battles. No two have the same seeds. */
function levelLog(count: number): string {
  const [world, level] = [WORLD_NAMES[count % WORLD_NAMES.length]!, 1 + 5 * (count % 13) + (count % 4)];
  const stream = (place: number): { seed: number } => ({ seed: 6 * count + place + 1 });
  const generated = call('level.generate', {
    world,
    level,
    streams: { designer: stream(0), materializer: stream(1), global: stream(2) },
  });
  const streams = { wave: stream(3), global: stream(4), library: stream(5) };
  const { events } = call('battle.run', { level: generated, lifetime: 15, tickRate: 10, streams });
  const lines = [{ event: 'level', time: 0, world, level }, ...events.map((event) => ({ ...event, draws: undefined }))];
  return lines.map((line) => `${JSON.stringify(line)}\n`).join('');
}

/** The levels of a log of this size. */
function levelsOf(megabytes: number): string[] {
  const levels: string[] = [];
  for (let size = 0; size < megabytes * MEGABYTE; size += levels.at(-1)!.length) levels.push(levelLog(levels.length));
  return levels;
}

function saved(levels: readonly string[]): string {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'play.log'), levels.join(''));
  return join(folder, 'play.log');
}

export function logAudit(): Benchmark {
  const log = saved(levelsOf(20));
  return {
    name: 'audit of a 20 MB play log, against parsing its lines, each as a process',
    unit: 'ms',
    most: 6,
    rounds: 3,
    work: timed(() => node(MAIN, 'audit', log)),
    baseline: timed(() => execa(process.execPath, ['-e', `(async () => {${PARSE_LINES}})()`, log])),
  };
}

export function logGrowth(): Benchmark {
  const levels = levelsOf(100);
  const [large, small] = [saved(levels), saved(levels.slice(0, levels.length / 10))];
  return {
    name: 'audit of a play log with ten times the levels of 10 MB',
    unit: 'ms',
    most: 12,
    rounds: 1,
    work: timed(() => node(MAIN, 'audit', large)),
    baseline: timed(() => node(MAIN, 'audit', small)),
  };
}
