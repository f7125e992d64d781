import { ask } from '../../protocol/ask.js';
import { schemaOf, validatorOf } from '../../protocol/compiled.js';
import { isBookkeeping } from '../../protocol/events.js';
import type { Grade } from '../../language/grades.js';
import type { Input, OperationName, Output, StreamName, StreamSource } from '../../protocol/operations.js';
import { problemWith } from '../../protocol/problems.js';
import { replyTo } from '../../protocol/reference.js';
import { reportedKinds } from '../../protocol/reported-kinds.js';
import type { Exchange, Outcome, ScenarioHost } from '../../protocol/scenario-host.js';
import { Disagreement, Miswritten, NoAnswer } from './errors.js';
import type { Step } from './step.js';

export type Sources = Partial<Record<StreamName, StreamSource>>;

/** What the Givens have gathered, under the requests' own field names where there is one. */
export interface Setup extends Pick<Input<'plan.waves'>, 'settings' | 'gameData'> {
  [field: string]: unknown;
  zombies?: Record<string, unknown>[];
  waves?: { zombies: object[]; portals?: object[]; dinos?: object[] }[];
  script?: object[];
  holes?: object[];
  pipes?: object[];
  portals?: object[];
  shortcuts?: object[];
  history?: object[];
  animations?: Record<string, number>;
}

/** How one of a scenario's requests differs from the others. */
export interface Try {
  /** For a failure to name it by, in place of its number. */
  name?: string;
  /** For the streams that the scenario does not fix. */
  seeds?: Sources;
  streams?: Sources;
  input?: object;
}

/** How to read something out of the answer to each operation that has it. */
export type Readers<T> = { [Op in OperationName]?: (output: Output<Op>, input: Input<Op>) => T };

/** One that reads events names their kinds. */
export type Reader<T> = ((output: unknown, input: unknown) => T) & { kinds?: readonly string[] };

const GIVEN_FOR: Record<string, string> = {
  types: "the level's types:",
  basic: 'the basic type costs 100, and the pool is:',
  records: 'a player with no loot records yet',
  zombies: 'the board holds:',
  waveCount: 'a clock for 10 waves of 1000 health, with a flag every 5',
  holes: 'a smoke hole with a start time of 15 seconds',
  plants: 'these plants stand on the lawn:',
  pipes: 'a pipe in row 0, from column 6 to column 4',
};

export function lacking(example: string): Miswritten {
  return new Miswritten(`the scenario lacks a Given such as "${example}"`);
}

/** One scenario's state. Its steps reach the subject through `ask` alone. */
export class Scenario {
  outcome: Outcome = { verdict: 'passed' };
  /** It failed by setting the subject's answers beside one another, and not beside a figure. */
  triesDisagree = false;
  /** Why there can be no verdict, if the scenario or a step is at fault. */
  fault?: string;
  /** The keywords of the steps that have run. */
  readonly keywords: Step['keyword'][] = [];
  readonly exchanges: Exchange[] = [];

  readonly setup: Setup = {};
  readonly streams: Sources = {};
  tries?: Try[];
  /** The scenario holds whatever the draws are, so a subject's own generator may take its seeds. */
  anyGenerator = false;

  #answers: { op: OperationName; input: object; output: unknown }[] = [];
  /** The bookkeeping kinds of event that the latest Then has read, and that no answer holds. */
  #unseenKinds: string[] = [];

  constructor(
    readonly grade: Grade,
    readonly host: ScenarioHost,
  ) {}

  /** Asks once in each try, for all that the Givens set up. A field of `request` that is undefined is left out. */
  async ask(op: OperationName, request: object = {}): Promise<void> {
    this.#answers = [];
    for (const attempt of this.tries ?? [{}]) {
      const input = this.#inputFor(op, request, attempt);
      this.#answers.push({ op, input, output: await this.#outputFor(op, input) });
    }
  }

  /** The operation of the latest When. */
  get op(): OperationName {
    return this.#answers[0]!.op;
  }

  /** Reads each try's answer as its own operation requires. An adapter's extra fields must not decide that. */
  read<T>(what: string, readers: Readers<T>): T[] {
    if (!readers[this.op])
      throw new Miswritten(`${this.op} says nothing of ${what}, but ${Object.keys(readers).join(' or ')} does`);
    const reader = readers[this.op] as Reader<T>;
    const views = this.#answers.map(({ output, input }) => reader(output, input));
    this.#unseenKinds.push(...(reader.kinds ?? []).filter((kind) => isBookkeeping(kind) && !this.#hasEvent(kind)));
    return views;
  }

  /** A Then neither passes nor fails on the absence of events that the subject never reports. */
  async ensureKindsAreReported(): Promise<void> {
    for (const kind of this.#unseenKinds.splice(0)) {
      if (!(await reportedKinds(this.host.subject, this.op)).has(kind))
        throw new NoAnswer({ verdict: 'unsupported', message: `needs the event ${kind} from ${this.op}` });
    }
  }

  /** Checks what was read in each try, and says which of several disagreed. */
  inEachTry<T>(views: T[], check: (view: T) => void): void {
    for (const [index, view] of views.entries()) {
      try {
        check(view);
      } catch (error) {
        if (views.length === 1 || !(error instanceof Disagreement)) throw error;
        // A report shows the last exchange, so that must be the one that disagreed.
        this.exchanges.push(...this.exchanges.splice(index - views.length, 1));
        const name = this.tries?.[index]?.name;
        throw new Disagreement(
          error.expected,
          `${error.actual} (${name ? `for ${name}` : `in try ${index + 1} of ${views.length}`})`,
        );
      }
    }
  }

  #hasEvent(kind: string): boolean {
    return this.#answers.some(({ output }) =>
      (output as Output<'battle.run'>).events.some(({ event }) => event === kind),
    );
  }

  #inputFor(op: OperationName, request: object, attempt: Try): object {
    const { properties, required = [] } = schemaOf(op).properties.input;
    const sources = { ...attempt.seeds, ...this.streams, ...attempt.streams };
    const needed = properties!.streams?.required as StreamName[] | undefined;
    const unstated = needed?.find((name) => !sources[name]);
    if (unstated) throw lacking(`any seed" or "every ${unstated} draw is 0`);
    const streams = needed && Object.fromEntries(needed.map((name) => [name, sources[name]]));

    // A copy, as later steps may go on changing the setup.
    const input = JSON.parse(JSON.stringify({ ...this.setup, ...request, ...attempt.input, streams }));
    const missing = required.find((field) => !(field in input) && field in GIVEN_FOR);
    if (missing) throw lacking(GIVEN_FOR[missing]!);
    const problem = problemWith(validatorOf(op, 'input'), input, 'the request');
    if (problem) throw new Miswritten(`the steps make no valid request for ${op}: ${problem}`);
    return input;
  }

  async #outputFor(op: OperationName, input: object): Promise<unknown> {
    const answer = await ask(this.host.subject, op, input as never, { anyGenerator: this.anyGenerator });
    this.exchanges.push({ op, input, answer });
    if (answer.kind === 'output') return answer.output;
    if (answer.kind === 'unsupported') throw new NoAnswer({ verdict: 'unsupported', message: answer.reason });

    const own = replyTo(op, input);
    if ('error' in own) throw new Miswritten(`the oracle refuses this request for ${op}: ${own.error.message}`);
    if (answer.kind === 'refused')
      throw new Disagreement(`a value from ${op}`, `the error ${answer.error.code}: ${answer.error.message}`);
    throw new NoAnswer({ verdict: 'errored', message: answer.message, stderr: answer.stderr, notRun: answer.notRun });
  }
}
