import type { ComponentChildren, VNode } from 'preact';
import { clipped } from '../../language/text.js';
import { useWords } from './words.js';

const LONGEST_COMMAND = 2000;

/** Code, and the button that copies it. Code that was cut short has no `label`, and gets no button. */
export function Copyable({ label, children }: { label?: string; children: ComponentChildren }): VNode {
  const { copy } = useWords();
  return (
    <span class="copyable">
      <code>{children}</code>
      {label && (
        <button type="button" aria-label={label} aria-live="polite" data-name={copy.name} data-done={copy.done}>
          {copy.name}
        </button>
      )}
    </span>
  );
}

export function Again({ command }: { command: string | undefined }): VNode | null {
  const { fixes, copy } = useWords();
  if (command === undefined) return null;
  return (
    <p class="again">
      <span class="quiet">{fixes.again}</span>{' '}
      <Copyable label={command.length > LONGEST_COMMAND ? undefined : copy.command}>
        {clipped(command, LONGEST_COMMAND)
          .split(/( )/)
          .map((word) => (word === ' ' ? word : <bdi>{word}</bdi>))}
      </Copyable>
    </p>
  );
}
