import type { Input } from '../../protocol/operations.js';
import { call } from '../../protocol/oracle.js';
import type { Depicted, Wording } from '../../reports/pictures/depicted.js';
import { levelRequest } from '../options/level.js';
import { depict } from './depict.js';

/** A level and a battle that show the rules at work in a report. */
export function examples(wording: Wording): Depicted[] {
  const jam = levelRequest({ world: 'eighties', level: 36, seed: 7 });
  const battle: Input<'battle.run'> = {
    level: call('level.generate', levelRequest({ world: 'modern', level: 12, seed: 7 })),
    script: Array.from({ length: 50 }, (_, volley) => ({ at: 15 + 5 * volley, zombie: 'all', damage: 100 })),
    lifetime: 25,
    walking: true,
    tickRate: 10,
    streams: { wave: { seed: 7 }, global: { seed: 7 }, library: { seed: 7 } },
  };
  return [
    depict(
      { op: 'level.generate', input: jam, expected: call('level.generate', jam) },
      'expected',
      undefined,
      wording,
    )!,
    depict({ op: 'battle.run', input: battle, expected: call('battle.run', battle) }, 'expected', undefined, wording)!,
  ];
}
