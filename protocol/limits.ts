const MEGABYTE = 2 ** 20;

/** Each stands well above real use. docs/formats.md states them. */
export const LIMITS = {
  /** One request or reply. */
  lineBytes: 32 * MEGABYTE,
  fileBytes: 64 * MEGABYTE,
  baselineBytes: 2 * MEGABYTE,
  featureBytes: 1 * MEGABYTE,
  /** In one feature file, with each row of an outline counted. */
  featureSteps: 20_000,
  stepLength: 2000,
  /** Tries, zombies or waves that one step asks for. */
  stepCount: 10_000,
  /** A play log is streamed, so only one of its levels is in memory at a time. */
  logBytes: 4096 * MEGABYTE,
  /** A longer line of a log holds no single event. */
  logLineBytes: MEGABYTE / 16,
  /** In one level of a log. Some of the judge's tests hold each zombie, King, portal or wave to all the others. */
  logged: { events: 200_000, zombies: 10_000, 'Kings and Fishermen': 1000, portals: 1000, waves: 1000 },
  /** Levels, cases or answers in one file. */
  fileEntries: 100_000,
  /** Values in one of those, or in a data file. Each is kept with its place, for messages. */
  entryValues: 500_000,
  /** Lists and objects inside one another. */
  nesting: 64,
  /** Values in one JSON text. Parsed, each takes many times the room of its text. */
  values: 3_000_000,
  /** After this many, a failing adapter is given up. */
  restarts: 10,
  jobs: 64,
  battleSeconds: 10_000,
  /** What one run of `odds` may generate. */
  sampledLevels: 10_000_000,
  sampledZombies: 2_000_000_000,
  /** For `--timeout` and `--seconds`. */
  waitSeconds: 86_400,
} as const;

export const DEFAULT_TIMEOUT_SECONDS = 10;

/** The wait for `hello`, which may have to cover a compiler or a game engine. */
export function startupAllowance(timeoutSeconds: number): number {
  return Math.max(10, 3 * timeoutSeconds);
}

export function megabytes(bytes: number): string {
  return `${bytes / MEGABYTE} MB`;
}

export const TOO_DEEP = `is nested deeper than the limit of ${LIMITS.nesting} levels`;

const [QUOTE, BACKSLASH, COMMA, NEWLINE, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = Buffer.from('"\\,\n[]{}');

/** Why a JSON text must not be parsed, as the end of a sentence. Looking first spares the stack and the heap. */
export function sizeProblem(json: string, mostValues: number = LIMITS.values): string | undefined {
  let depth = 0;
  let values = 0;
  for (let at = 0; at < json.length; at++) {
    const code = json.charCodeAt(at);
    if (code === QUOTE) at = endOfString(json, at);
    else if (code === COMMA) values++;
    else if (code === CLOSE_LIST || code === CLOSE_OBJECT) depth = Math.max(0, depth - 1);
    else if (code === OPEN_LIST || code === OPEN_OBJECT) {
      values++;
      if (++depth > LIMITS.nesting) return TOO_DEEP;
    }
  }
  return values > mostValues ? `holds more than the limit of ${mostValues} values` : undefined;
}

/** A string cannot span lines, so a stray quote in a comment misleads no further than that. */
function endOfString(json: string, start: number): number {
  let at = start + 1;
  for (; at < json.length; at++) {
    const code = json.charCodeAt(at);
    if (code === QUOTE || code === NEWLINE) break;
    if (code === BACKSLASH) at++;
  }
  return at;
}
