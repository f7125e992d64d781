import { Option } from 'commander';
import type { WorldName } from '../../engine/data/catalog.js';
import { LAST_LEVEL } from '../../engine/generation/plan.js';
import { worldNamed } from '../../protocol/named.js';
import type { Input } from '../../protocol/operations.js';
import { overridesFrom, type DataOptions } from './data.js';
import { wholeNumber } from './parsers.js';

export interface LevelOptions extends DataOptions {
  world: WorldName;
  level: number;
  seed: number;
}

export const worldOption = (): Option =>
  new Option('--world <name>', 'one of the 16 worlds, by its ID or name, such as dark or "Dark Ages"').argParser(
    (text) => worldNamed(text),
  );

export const levelOption = (): Option =>
  new Option('--level <n>', `the displayed level, 1 to ${LAST_LEVEL}`).argParser(wholeNumber(1, LAST_LEVEL));

export function levelRequest(options: LevelOptions): Input<'level.generate'> {
  const { world, level, seed } = options;
  return {
    world,
    level,
    streams: { designer: { seed }, materializer: { seed }, global: { seed } },
    ...overridesFrom(options),
  };
}
