import { plural } from '../../language/text.js';
import type { Place } from '../place.js';

const MOST_REMARKS = 100;

/** What was passed over in some logs. Each thing is said once, with its first place and how often it came. */
export class Remarks {
  readonly #said = new Map<string, Place & { text: string; count: number }>();

  /** `more` finishes the sentence, and is worked out only the first time. */
  add({ file, line }: Place, text: string, more?: () => string): void {
    const said = this.#said.get(text);
    if (said) said.count++;
    else if (this.#said.size < MOST_REMARKS)
      this.#said.set(text, { file, line, text: text + (more?.() ?? ''), count: 1 });
  }

  notes(): string[] {
    return [...this.#said.values()].map(({ file, line, text, count }) => {
      const others = count > 1 ? ` and ${plural(count - 1, 'more line')}` : '';
      return `${file}:${line}${others}: ${text}${text.endsWith('?') ? '' : '.'}`;
    });
  }
}
