import { LIMITS } from './limits.js';

const NEWLINE = 0x0a;

/** Stands for a line past the limit, whose text is dropped. */
export const TOO_LONG = Symbol('too long');
export type Line = string | typeof TOO_LONG;

/** Cuts a byte stream into lines. Node's readline would gather an endless one until the heap ran out. */
export class LineSplitter {
  #held: Buffer[] = [];
  #heldBytes = 0;

  /** The lines that this chunk completes. One that is too long is reported as soon as that is known. */
  push(chunk: Buffer): Line[] {
    const first = chunk.indexOf(NEWLINE);
    if (first < 0) return this.#hold(chunk);

    const lines = this.#hold(chunk.subarray(0, first));
    if (this.#heldBytes <= LIMITS.lineBytes) lines.push(this.unfinished);
    const last = chunk.lastIndexOf(NEWLINE);
    this.#held = [chunk.subarray(last + 1)];
    this.#heldBytes = chunk.length - last - 1;
    return last > first ? lines.concat(chunk.toString('utf8', first + 1, last).split('\n')) : lines;
  }

  /** What has come since the last newline. */
  get unfinished(): string {
    return Buffer.concat(this.#held).toString();
  }

  #hold(part: Buffer): Line[] {
    if (this.#heldBytes > LIMITS.lineBytes) return [];
    this.#held.push(part);
    this.#heldBytes += part.length;
    if (this.#heldBytes <= LIMITS.lineBytes) return [];
    this.#held = [];
    return [TOO_LONG];
  }
}
