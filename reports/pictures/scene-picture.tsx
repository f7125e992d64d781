import type { VNode } from 'preact';
import { LevelPicture } from './level.js';
import type { Moment, Scene } from './scene.js';

export function titleOf({ level }: Scene): string {
  return `${level.world}, level ${level.level}`;
}

export function ScenePicture({ scene, moment }: { scene: Scene; moment?: Moment }): VNode {
  return <LevelPicture scene={scene} wave={moment?.wave} />;
}
