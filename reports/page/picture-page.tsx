import { TRANSLATION_NOTICE, type Lang } from '../../language/language.js';
import { Picture, titleOf } from '../pictures/picture.js';
import type { Depicted } from '../pictures/depicted.js';
import { htmlDocument } from './document.js';

/** One level or one battle, alone. */
export function picturePage(depicted: Depicted, lang: Lang = 'en'): string {
  return htmlDocument(
    titleOf(depicted),
    <>
      <header>
        <p>
          <b>pvz2-oracle</b> {depicted.words.kinds[depicted.kind]}
        </p>
      </header>
      <main>
        <h1>{titleOf(depicted)}</h1>
        <div class="card">
          <Picture depicted={depicted} />
        </div>
      </main>
      {TRANSLATION_NOTICE[lang].map((notice) => (
        <footer class="quiet">{notice}</footer>
      ))}
    </>,
    lang,
  );
}
