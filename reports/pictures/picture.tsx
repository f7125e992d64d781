import type { VNode } from 'preact';
import { BattlePicture } from './battle.js';
import type { Depicted } from './depicted.js';
import { LevelPicture } from './level.js';
import { say } from './say.js';

export function titleOf({ kind, level, words, nameOf }: Depicted): string {
  return say(words.titles[kind], { ...level, world: level.world && nameOf(level.world, 'world') });
}

/** With `actual`, the two sides of a divergence, drawn to one scale. */
export function Picture({ depicted, actual }: { depicted: Depicted; actual?: Depicted }): VNode {
  const sides = actual ? [depicted, actual] : [depicted];
  return depicted.kind === 'level' ? (
    <LevelPicture levels={sides.filter((side) => side.kind === 'level')} />
  ) : (
    <BattlePicture battles={sides.filter((side) => side.kind === 'battle')} />
  );
}
