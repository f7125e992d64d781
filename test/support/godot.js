import { execa } from 'execa';
import { join } from 'node:path';
import { ROOT } from './cli.js';
import { needProgram } from './programs.js';

export const GODOT = 'godot3-server';
export const GAME = join(ROOT, 'examples', 'godot');

/** The example's mistakes: the rule that each breaks, the known misreading that it is, and a run that shows it. */
export const MISTAKES = {
  'boost-twice': { rule: 'PLAN-09', misreading: 'multiplier-applied-twice', world: 'egypt', levels: '1', count: 1 },
  'long-wait-after-flag': { rule: 'CLOCK-02', world: 'dark', levels: '36', count: 2 },
  'no-four-seconds': { rule: 'CLOCK-04', misreading: 'no-four-seconds', world: 'egypt', levels: '6', count: 4 },
  'announcement-timer': {
    rule: 'CLOCK-05',
    misreading: 'fresh-announcement-timer',
    world: 'egypt',
    levels: '6',
    count: 4,
  },
  'survivors-count': { rule: 'HEALTH-03', misreading: 'survivors-counted', world: 'egypt', levels: '6', count: 2 },
  'even-rows': { rule: 'ROW-12', misreading: 'rows-without-history', world: 'egypt', levels: '54', count: 4 },
  'king-skips-itself': { rule: 'KING-01', misreading: 'king-skips-itself', world: 'dark', levels: '16', count: 4 },
  'win-with-portal': { rule: 'PORTAL-08', world: 'modern', levels: '16', count: 4 },
};

export function needGodot(context) {
  // `--version` and `--help` end with status 255.
  return needProgram(context, [GODOT, '--path', GAME, '--quit']);
}

/** Godot neither quits nor fails after an error in a script, so this has a time limit and reads stderr. */
export async function godot(args, options = {}) {
  const result = await execa(GODOT, args, { timeout: 120_000, stripFinalNewline: false, ...options });
  if (result.stderr.includes('SCRIPT ERROR')) throw new Error(result.stderr);
  return result;
}

/** All that the example prints, Godot's banner included. The same options give the same log. */
export async function playLog({ world, levels, count, seed = 1, mistake }) {
  const options = Object.entries({ world, levels, count, seed, mistake }).filter(([, value]) => value !== undefined);
  const flags = options.map(([name, value]) => `--${name}=${value}`);
  return (await godot(['--path', GAME, '--fixed-fps', '10', ...flags])).stdout;
}

export function eventsOf(log) {
  return log.match(/^\{.*/gm).map((line) => JSON.parse(line));
}
