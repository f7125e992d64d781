import { ScenePicture, titleOf } from '../pictures/scene-picture.js';
import type { Scene } from '../pictures/scene.js';
import { htmlDocument } from './document.js';

/** One level or one battle, alone. */
export function scenePage(scene: Scene): string {
  return htmlDocument(
    titleOf(scene),
    <>
      <header>
        <p>
          <b>pvz2-oracle</b> {scene.kind}
        </p>
      </header>
      <main>
        <h1>{titleOf(scene)}</h1>
        <div class="card">
          <ScenePicture scene={scene} />
        </div>
      </main>
    </>,
  );
}
