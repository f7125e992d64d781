import type { VNode } from 'preact';
import { BattlePicture } from './battle.js';
import { LevelPicture } from './level.js';
import type { Comparison, Depicted } from './depicted.js';

export function titleOf({ kind, level }: Depicted): string {
  const place = level.level === undefined ? level.world : `${level.world}, level ${level.level}`;
  return kind === 'battle' ? `A battle in ${place}` : `The waves of ${place}`;
}

export function Picture({ depicted, comparison }: { depicted: Depicted; comparison?: Comparison }): VNode {
  const { sides = [depicted], wave, time } = comparison ?? {};
  return depicted.kind === 'level' ? (
    <LevelPicture depicted={depicted} sides={sides.filter((side) => side.kind === 'level')} wave={wave} />
  ) : (
    <BattlePicture depicted={depicted} sides={sides.filter((side) => side.kind === 'battle')} time={time} />
  );
}
