import { Option } from 'commander';
import { ensureWritable, writeWhole } from '../../files/write.js';
import type { Exchange } from '../../reports/report.js';
import type { LangOptions } from './lang.js';

export interface HtmlOptions {
  html?: string;
}

export function htmlOption(what: string): Option {
  return new Option('--html <file>', `also draw the ${what} in a page that works offline`).argParser((path) => {
    ensureWritable(path);
    return path;
  });
}

/** Draws the oracle's side of an exchange, if that was asked for. */
export async function writeHtml({ html, lang }: HtmlOptions & LangOptions, exchange: Exchange): Promise<void> {
  if (html === undefined) return;
  const { depict, wordingOf } = await import('../report/depict.js');
  const { picturePage } = await import('../../reports/page/picture-page.js');
  writeWhole(html, picturePage(depict(exchange, 'expected', undefined, wordingOf(lang))!, lang));
}
