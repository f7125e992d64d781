import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { ComponentChildren } from 'preact';
import { render } from 'preact-render-to-string';
import { LANGUAGE_TAGS, type Lang } from '../../language/language.js';
import { visible } from '../text.js';

const { resolve } = createRequire(import.meta.url);

const asset = (name: string): string => `#report-assets/${name}`;
const SCRIPTS = ['#report-search', ...['rules.js', 'copy.js', 'lawn.js', 'battle.js'].map(asset)];
const STYLES = ['base.css', 'overview.css', 'report.css', 'pictures.css', 'battle.css', 'lawn.css', 'odds.css'].map(
  asset,
);

function joined(paths: readonly string[]): string {
  const texts = paths.map((path) => readFileSync(resolve(path), 'utf8'));
  return texts.join('\n').replaceAll('\r', '');
}

/** One file that needs nothing else. Its policy lets no other script run, and nothing be fetched. */
export function htmlDocument(title: string, body: ComponentChildren, lang: Lang = 'en'): string {
  const script = joined(SCRIPTS);
  const hash = createHash('sha256').update(script).digest('base64');
  const policy = `default-src 'none'; style-src 'unsafe-inline'; img-src data:; script-src 'sha256-${hash}'`;
  const page = (
    <html lang={LANGUAGE_TAGS[lang]}>
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content={policy} />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{title}</title>
        <link rel="icon" href="data:," />
        <style dangerouslySetInnerHTML={{ __html: joined(STYLES) }} />
      </head>
      <body>
        {body}
        <script type="module" dangerouslySetInnerHTML={{ __html: script }} />
      </body>
    </html>
  );
  return `<!doctype html>\n${visible(render(page))}\n`;
}
