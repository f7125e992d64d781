import { setWorldConstructor } from '@cucumber/cucumber';
import { ask } from '../../protocol/ask.js';
import { schemaOf } from '../../protocol/compiled.js';
import type { Grade } from '../../protocol/grades.js';
import type { Input, OperationName, Output, StreamName, StreamSource } from '../../protocol/operations.js';
import { scenarioSeam, type Exchange, type Outcome } from '../../protocol/scenario-host.js';
import { Disagreement, NoAnswer } from './expect.js';

type Overrides = Pick<Input<'plan.waves'>, 'settings' | 'gameData'>;
type Sources = Partial<Record<StreamName, StreamSource>>;

/** An operation's input, less what the scenario's Given steps supply. */
export type Request<Op extends OperationName> = Omit<Input<Op>, 'streams'> & { streams?: Sources };

/** One scenario's state. Its steps reach the subject through `ask` alone. */
export class Scenario {
  grade: Grade = 'documented';
  outcome: Outcome = { verdict: 'passed' };
  readonly exchanges: Exchange[] = [];

  readonly overrides: Overrides = {};
  streams: Sources = {};
  /** The scenario holds whatever the draws are, so a subject's own generator may take its seeds. */
  anyGenerator = false;

  readonly #givens = new Map<() => unknown, unknown>();

  /** What the Given steps of one file have gathered. `start` makes it, once for each scenario. */
  given<State>(start: () => State): State {
    if (!this.#givens.has(start)) this.#givens.set(start, start());
    return this.#givens.get(start) as State;
  }

  async ask<Op extends OperationName>(op: Op, request: Request<Op>): Promise<Output<Op>> {
    const input = { ...this.overrides, ...request, ...this.#streamsFor(op, request.streams) } as Input<Op>;
    // Later steps may go on changing what they gathered.
    const sent = JSON.parse(JSON.stringify(input)) as Input<Op>;
    const answer = await ask(scenarioSeam.host!.subject, op, sent, { anyGenerator: this.anyGenerator });
    this.exchanges.push({ op, input: sent, answer });

    if (answer.kind === 'output') return answer.output;
    if (answer.kind === 'refused')
      throw new Disagreement(`a value from ${op}`, `the error ${answer.error.code}: ${answer.error.message}`);
    if (answer.kind === 'unsupported') throw new NoAnswer({ verdict: 'unsupported', message: answer.reason });
    throw new NoAnswer({ verdict: 'errored', message: answer.message, stderr: answer.stderr });
  }

  /** Every answer so far to any of these operations, or to any operation if none is named. */
  answers<Op extends OperationName>(...ops: Op[]): Output<Op>[] {
    const found = this.exchanges.flatMap(({ op, answer }) =>
      answer.kind === 'output' && (ops.length === 0 || ops.includes(op as Op)) ? [answer.output as Output<Op>] : [],
    );
    if (found.length === 0)
      throw new NoAnswer({
        verdict: 'errored',
        message: `the scenario has not asked for ${ops.join(' or ') || 'anything'}`,
      });
    return found;
  }

  /** The latest of those. */
  answer<Op extends OperationName>(...ops: Op[]): Output<Op> {
    return this.answers(...ops).at(-1)!;
  }

  #streamsFor(op: OperationName, stated: Sources = {}): { streams?: Sources } {
    const needed = schemaOf(op).properties.input.properties!.streams?.required as StreamName[] | undefined;
    return needed
      ? { streams: { ...Object.fromEntries(needed.map((name) => [name, this.streams[name]])), ...stated } }
      : {};
  }
}

setWorldConstructor(Scenario);
