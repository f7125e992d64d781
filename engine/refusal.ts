export type RefusalCode = 'invalid-input' | 'tape-exhausted' | 'limit-exceeded';

/** A request that has no answer. Anything else that the engine throws is a fault of ours. */
export class Refusal extends Error {
  constructor(
    readonly code: RefusalCode,
    message: string,
    /** The steps into the request that lead to the fault, where one part of it is at fault. */
    readonly path: readonly string[] = [],
  ) {
    super(message);
  }
}

/** A name that the game does not have. It carries the real ones, so that a caller can suggest the nearest. */
export class UnknownName extends Refusal {
  constructor(
    readonly what: string,
    readonly given: string,
    readonly known: readonly string[],
  ) {
    super('invalid-input', `unknown ${what} ${JSON.stringify(given)}`);
  }
}

export function demand(holds: boolean, problem: string, path?: readonly string[]): asserts holds {
  if (!holds) throw new Refusal('invalid-input', problem, path);
}

/** Stops work that valid input could make endless. */
export function limit(count: number, most: number, what: string): void {
  if (count > most) throw new Refusal('limit-exceeded', `more than ${most} ${what}`);
}
