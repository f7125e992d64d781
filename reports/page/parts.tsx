import type { ComponentChildren, VNode } from 'preact';
import { clipped } from '../text.js';

/** Each verdict has a shape of its own, so that none rests on colour. */
export const GLYPHS = {
  passed: '✓',
  failed: '✕',
  errored: '✕',
  advisory: '!',
  partial: '◐',
  unsupported: '–',
  inconclusive: '?',
  'not-run': '·',
};
export type Verdict = keyof typeof GLYPHS;

export function verdictName(verdict: Verdict): string {
  return verdict.replace('-', ' ');
}

export function Mark({ verdict }: { verdict: Verdict }): VNode {
  return (
    <span class={`mark ${verdict}`} role="img" aria-label={verdictName(verdict)}>
      {GLYPHS[verdict]}
    </span>
  );
}

export function RuleLinks({ rules }: { rules: readonly { id: string }[] }): VNode {
  return <>{rules.map(({ id }, index) => [index > 0 && ', ', <a href={`#${id}`}>{id}</a>])}</>;
}

/** Our own prose, in which a rule's ID links to the rule and backticks mark code. */
export function Prose({ text }: { text: string }): VNode {
  const parts = text.split(/(`[^`]+`|\b[A-Z]+-\d\d\b)/).map((part, index) => {
    if (index % 2 === 0) return part;
    return part.startsWith('`') ? <code>{part.slice(1, -1)}</code> : <a href={`#${part}`}>{part}</a>;
  });
  return <>{parts}</>;
}

export function Again({ command }: { command: string | undefined }): VNode | null {
  if (command === undefined) return null;
  return (
    <p class="again">
      <span>Again</span>{' '}
      <code>
        {clipped(command, 2000)
          .split(/( )/)
          .map((word) => (word === ' ' ? word : <bdi>{word}</bdi>))}
      </code>
    </p>
  );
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
