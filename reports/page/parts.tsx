import type { ComponentChildren, VNode } from 'preact';
import { useWords } from './words.js';

/** Each verdict has a shape of its own, so that none rests on colour. */
export const GLYPHS = {
  passed: '✓',
  failed: '✕',
  errored: '✕',
  advisory: '!',
  partial: '◐',
  unsupported: '–',
  inconclusive: '?',
  waived: '≠',
  'not-run': '·',
};
export type Verdict = keyof typeof GLYPHS;

export function Mark({ verdict }: { verdict: Verdict }): VNode {
  return (
    <span class={`mark ${verdict}`} role="img" aria-label={useWords().verdicts[verdict]}>
      {GLYPHS[verdict]}
    </span>
  );
}

/** One of the table's phrases, with a link or some code in the place of each `{name}`. */
export function Phrase({ text, ...parts }: { text: string; [name: string]: ComponentChildren }): VNode {
  return <>{text.split(/\{(\w+)\}/).map((part, index) => (index % 2 === 0 ? part : parts[part]))}</>;
}

export function List({ items }: { items: readonly VNode[] }): VNode {
  const { comma } = useWords();
  return <>{items.map((item, index) => [index > 0 && comma, item])}</>;
}

export function RuleLinks({ ids }: { ids: readonly string[] }): VNode {
  return (
    <List
      items={ids.map((id) => (
        <a href={`#${id}`}>{id}</a>
      ))}
    />
  );
}

export function CodeList({ names }: { names: readonly string[] }): VNode {
  return (
    <List
      items={names.map((name) => (
        <code>{name}</code>
      ))}
    />
  );
}

/** Our own prose, in which a rule's ID links to the rule and backticks mark code. */
export function Prose({ text }: { text: string }): VNode {
  const parts = text.split(/(`[^`]+`|\b[A-Z]+-\d\d\b)/).map((part, index) => {
    if (index % 2 === 0) return part;
    return part.startsWith('`') ? <code>{part.slice(1, -1)}</code> : <a href={`#${part}`}>{part}</a>;
  });
  return <>{parts}</>;
}

export function Diagnosis({ sentence }: { sentence: string | undefined }): VNode | null {
  return sentence ? (
    <p class="diagnosis">
      <Prose text={sentence} />
    </p>
  ) : null;
}

/** Wide content scrolls by itself on a phone, and the keyboard can reach it. */
export function Scroller({ label, children }: { label: string; children: ComponentChildren }): VNode {
  return (
    <div class="scroller" role="group" aria-label={label} tabIndex={0}>
      {children}
    </div>
  );
}

export function Table({ heading, rows }: { heading: readonly string[]; rows: readonly ComponentChildren[][] }): VNode {
  return (
    <table class="data">
      <tr>
        {heading.map((cell) => (
          <th>{cell}</th>
        ))}
      </tr>
      {rows.map((row) => (
        <tr>
          {row.map((cell) => (
            <td>{cell}</td>
          ))}
        </tr>
      ))}
    </table>
  );
}
