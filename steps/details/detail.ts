import type { Slack, Value } from '../support/expected.js';
import type { Readers } from '../support/scenario.js';

/** One value, a list of them, or none. */
export type Reading = Value | readonly Value[] | undefined;

/** Something of an answer that a Then can speak of. */
export type Detail = Readers<Reading> & { slack?: Slack };

/** By name. "Event wave(s)" and "subset entr(y/ies)" give the singular and the plural. */
export type Details = Record<string, Detail>;

export const distinct = <T>(items: readonly T[]): T[] => [...new Set(items)];

/** For details that several operations show in different shapes: `views` brings each answer to one shape. */
export function through<View, Result = Reading>(
  views: Readers<View>,
): (read: (view: View) => Result) => Readers<Result> {
  const entries = Object.entries(views) as [string, (output: unknown, input: unknown) => View][];
  return (read) =>
    Object.fromEntries(
      entries.map(([op, view]) => [op, (output: unknown, input: unknown) => read(view(output, input))]),
    );
}

export const itself = <T>(output: T): T => output;
