import { scaleLinear } from 'd3-scale';
import { line } from 'd3-shape';
import type { VNode } from 'preact';
import type { Lang } from '../../language/language.js';
import { percent } from '../../language/text.js';
import { htmlDocument } from '../page/document.js';
import { gridText } from './phrases.js';
import type { Cell, Grid, Section, Sheet, Table } from './sheet.js';
import { WORDS } from './words.js';

export function oddsPage({ title, intro, sections, footer }: Sheet, lang: Lang): string {
  return htmlDocument(
    title,
    <>
      <header>
        <p>
          <b>pvz2-oracle</b> {WORDS[lang].kind}
        </p>
      </header>
      <main class="odds">
        <h1>{title}</h1>
        <p class="quiet">{intro.join(' ')}</p>
        {sections.map(card)}
      </main>
      <footer class="quiet">{footer.join(' ')}</footer>
    </>,
    lang,
  );
}

function card({ title, lines = [], chart, table, grid, notes = [] }: Section): VNode {
  return (
    <section class="card">
      {title && <h2>{title}</h2>}
      {lines.map((text) => (
        <p class={text.startsWith(' ') ? 'detail' : undefined}>{text}</p>
      ))}
      {chart && lineChart(chart)}
      {table && (
        <div class="scroller" tabIndex={0}>
          {figures(table)}
        </div>
      )}
      {grid && (
        <div class="scroller" tabIndex={0}>
          {heatMap(grid)}
        </div>
      )}
      {notes.map((text) => (
        <p class="quiet">{text}</p>
      ))}
    </section>
  );
}

function figures({ columns, rows }: Table): VNode {
  const classOf = (index: number): string | undefined => (columns[index]!.isFigure ? 'figure' : undefined);
  const hasBars = columns.map((_, index) => rows.some((row) => row[index]!.share !== undefined));
  return (
    <table class="data">
      <tr>
        {columns.map(({ heading }, index) => [
          <th class={classOf(index)}>{heading}</th>,
          hasBars[index] && <td class="bars" aria-hidden="true" />,
        ])}
      </tr>
      {rows.map((row) => (
        <tr>
          {row.map((cell, index) => [<td class={classOf(index)}>{content(cell)}</td>, hasBars[index] && bars(cell)])}
        </tr>
      ))}
    </table>
  );
}

function content({ text, before }: Cell): VNode {
  return (
    <>
      {before !== undefined && <span class="before">{before} → </span>}
      {text}
    </>
  );
}

/** They have a column of their own, so that a heading stands over its figures. */
function bars({ share = 0, shareBefore }: Cell): VNode {
  return (
    <td class="bars" aria-hidden="true">
      <div>
        {shareBefore !== undefined && <i class="bundled" style={{ width: percent(shareBefore) }} />}
        <i style={{ width: percent(share) }} />
      </div>
    </td>
  );
}

function heatMap({ heading, steps, rows }: Grid): VNode {
  return (
    <table class="heat">
      <tr>
        <th>{heading}</th>
        {steps.map((step) => (
          <th>{step}</th>
        ))}
      </tr>
      {rows.map(({ label, chances }) => (
        <tr>
          <th>{label}</th>
          {chances.map((chance) => (
            <td style={{ '--share': percent(0.6 * (chance ?? 0)) }}>{gridText(chance)}</td>
          ))}
        </tr>
      ))}
    </table>
  );
}

const CHART = { width: 720, height: 260, left: 76, right: 24, top: 14, bottom: 40 };

/** The second row, if there is one, is the bundled game's. */
function lineChart({ heading, steps, rows }: Grid): VNode {
  const { width, height, left, right, top, bottom } = CHART;
  const x = scaleLinear([steps[0]!, steps.at(-1)!], [left, width - right]);
  const y = scaleLinear([0, 1], [height - bottom, top]);
  const pathOf = (chances: readonly (number | null)[]): string | null =>
    line().digits(1)(chances.flatMap((chance, index) => (chance === null ? [] : [[x(steps[index]!), y(chance)]])));
  const classOf = (index: number): string | undefined => (index > 0 ? 'bundled' : undefined);
  return (
    <figure>
      <svg viewBox={`0 0 ${width} ${height}`} role="img" aria-label={heading}>
        {y.ticks(5).map((tick) => (
          <>
            <line x1={left} x2={width - right} y1={y(tick)} y2={y(tick)} />
            <text x={left - 6} y={y(tick)} dy="0.35em" text-anchor="end">
              {100 * tick}%
            </text>
          </>
        ))}
        {x
          .ticks()
          .filter(Number.isInteger)
          .map((tick) => (
            <text x={x(tick)} y={height - bottom + 6} dy="1em" text-anchor="middle">
              {tick}
            </text>
          ))}
        {rows.map(({ chances }, index) => (
          <path class={classOf(index)} d={pathOf(chances) ?? ''} />
        ))}
      </svg>
      <ul class="key">
        {rows.map(({ label }, index) => (
          <li>
            <i class={classOf(index)} /> {label}
          </li>
        ))}
      </ul>
    </figure>
  );
}
