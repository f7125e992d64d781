import type { VNode } from 'preact';
import { BattlePicture } from './battle.js';
import { LevelPicture } from './level.js';
import type { Comparison, Scene } from './scene.js';

export function titleOf({ kind, level }: Scene): string {
  const place = level.level === undefined ? level.world : `${level.world}, level ${level.level}`;
  return kind === 'battle' ? `A battle in ${place}` : `The waves of ${place}`;
}

export function ScenePicture({ scene, comparison }: { scene: Scene; comparison?: Comparison }): VNode {
  const { sides = [scene], wave, time } = comparison ?? {};
  return scene.kind === 'level' ? (
    <LevelPicture scene={scene} sides={sides.filter((side) => side.kind === 'level')} wave={wave} />
  ) : (
    <BattlePicture scene={scene} sides={sides.filter((side) => side.kind === 'battle')} time={time} />
  );
}
