import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { ComponentChildren } from 'preact';
import { render } from 'preact-render-to-string';
import { visible } from '../text.js';

const { resolve } = createRequire(import.meta.url);

function assets(...names: string[]): string {
  const texts = names.map((name) => readFileSync(resolve(`#report-assets/${name}`), 'utf8'));
  return texts.join('\n').replaceAll('\r', '');
}

/** One file that needs nothing else. Its policy lets no other script run, and nothing be fetched. */
export function htmlDocument(title: string, body: ComponentChildren): string {
  const script = assets('rules.js', 'lawn.js', 'battle.js');
  const hash = createHash('sha256').update(script).digest('base64');
  const policy = `default-src 'none'; style-src 'unsafe-inline'; img-src data:; script-src 'sha256-${hash}'`;
  const page = (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content={policy} />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{title}</title>
        <link rel="icon" href="data:," />
        <style
          dangerouslySetInnerHTML={{
            __html: assets('base.css', 'report.css', 'pictures.css', 'battle.css', 'lawn.css'),
          }}
        />
      </head>
      <body>
        {body}
        <script type="module" dangerouslySetInnerHTML={{ __html: script }} />
      </body>
    </html>
  );
  return `<!doctype html>\n${visible(render(page))}\n`;
}
