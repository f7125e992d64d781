import type { Game } from '../../engine/data/game.js';
import type { LootRecord } from '../../engine/generation/level.js';
import type { ShownLevel } from '../../files/game/shown-level.js';
import type { Finding } from './finding.js';

/** A level as far as it is shown, and the data that it was made from. */
export interface Exhibit extends Game {
  shown: ShownLevel & { lootRecords?: LootRecord[] };
  /** The loot records that the level was asked to start from. */
  savedLoot?: readonly LootRecord[];
}

export const NEEDS_LEVEL = 'the level number is not shown; --level supplies it';
export const NEEDS_WORLD = 'the world is not shown; --world supplies it';

/** What one level says about each rule. A rule that does not bear on the level is in none of the three. */
export class Inspection {
  readonly findings: Finding[] = [];
  readonly checked = new Set<string>();
  /** Why the level cannot show a rule, or a part of one. */
  readonly unchecked = new Map<string, string>();

  check(...rules: string[]): void {
    for (const rule of rules) this.checked.add(rule);
  }

  skip(reason: string, ...rules: string[]): void {
    for (const rule of rules) if (!this.unchecked.has(rule)) this.unchecked.set(rule, reason);
  }

  report(rule: string, where: string, expected: string, actual: string): void {
    this.findings.push({ rule, where, expected, actual });
  }
}

export function inWave(index: number): string {
  return `wave ${index + 1}`;
}

/** "2, 3 or 4" */
export function anyOf(values: readonly (number | string)[]): string {
  const choices = [...new Set(values)];
  return choices.length > 1 ? `${choices.slice(0, -1).join(', ')} or ${choices.at(-1)}` : `${choices[0] ?? 'none'}`;
}

export function listed(values: readonly (number | string)[]): string {
  return values.length > 0 ? values.join(', ') : 'none';
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
