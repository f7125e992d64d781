// Checks a mutant as a user's `check` would, but runs only the cases in which it answers otherwise than the engine.
import { runSuite, type Suite } from '../harness/check/check.js';
import { isSame } from '../harness/judge/values.js';
import { isFailure } from '../harness/results/verdicts.js';
import { ask } from '../protocol/ask.js';
import { referenceSubject, replyTo, type Engine } from '../protocol/reference.js';
import type { Reply, Subject } from '../protocol/subject.js';
import { inTime, type Mutant, type Mutations } from './mutants.js';

/** What a real remake offers. */
export const WHOLE_OPERATIONS = ['level.generate', 'battle.run'];

/** From the best for the suite to the worst. */
export const FATES = ['fails-on-whole', 'fails-on-small', 'passes', 'answers-alike'] as const;
export type Fate = (typeof FATES)[number];

const KINDS = ['drills', 'polls', 'scenarios', 'traces'] as const;
type Kind = (typeof KINDS)[number];

/** A request, the engine's reply, and the mutants whose places it passed. */
interface Known {
  op: string;
  input: unknown;
  reply: Reply;
  passed: Set<string>;
}

/** A drill, a poll, a scenario or a trace, with what it asks of the engine. */
interface Unit {
  kind: Kind;
  item: object;
  requests: Known[];
}

export interface Survey {
  units: Unit[];
  known: Map<string, Known>;
}

const OPTIONS = { require: 'documented' } as const;
/** Starting Cucumber costs as much as running this many. */
const SCENARIOS_AT_A_TIME = 25;

const keyOf = (op: string, input: unknown): string => `${op} ${JSON.stringify(input)}`;

function only(suite: Suite, kind: Kind, items: readonly object[]): Suite {
  return { ...suite, drills: [], polls: [], scenarios: [], traces: [], [kind]: items };
}

/** Runs the whole suite once on the tracer. */
export async function surveySuite(suite: Suite, { tracer, takePassed }: Mutations): Promise<Survey> {
  const known = new Map<string, Known>();
  let asked = new Set<Known>();
  const subject: Subject = {
    ...referenceSubject(),
    async call(op, input) {
      const key = keyOf(op, input);
      if (!known.has(key)) known.set(key, { op, input, reply: replyTo(op, input, tracer), passed: takePassed() });
      asked.add(known.get(key)!);
      return known.get(key)!.reply;
    },
  };
  const { evidence } = await runSuite(subject, only(suite, 'scenarios', suite.scenarios), OPTIONS);
  const units: Unit[] = [];
  for (const kind of KINDS) {
    for (const item of suite[kind]) {
      asked = new Set();
      if (kind !== 'scenarios') await runSuite(subject, only(suite, kind, [item]), OPTIONS);
      else for (const { op, input } of evidence.get(item.id)!) await ask(subject, op, input as never);
      units.push({ kind, item, requests: [...asked] });
    }
  }
  return { units, known };
}

/** A mutant's refusal can be too malformed to put into words. */
function replyOrCrash(op: string, input: unknown, engine: Engine): Reply {
  try {
    return replyTo(op, input, engine);
  } catch (error) {
    return { fault: { message: String(error) } };
  }
}

/** The mutant as a subject. It works out only the replies that it can have changed, and those once. */
function subjectOf(mutant: Mutant, known: Survey['known'], feels: (request: Known) => boolean): Subject {
  const engine = mutant.load();
  const replies = new Map<string, Reply>();
  let hasHung = false;
  function reply(op: string, input: unknown): Reply {
    const own = hasHung ? undefined : inTime(() => replyOrCrash(op, input, engine));
    hasHung = !own;
    return own ?? { fault: { message: 'it never ends' } };
  }
  return {
    ...referenceSubject(),
    async call(op, input) {
      const key = keyOf(op, input);
      const request = known.get(key);
      if (request && !feels(request)) return request.reply;
      if (!replies.has(key)) replies.set(key, reply(op, input));
      return replies.get(key)!;
    },
  };
}

export async function fateOf(mutant: Mutant, suite: Suite, { units, known }: Survey, isAtLoad: boolean): Promise<Fate> {
  const feels = ({ passed }: Known): boolean => isAtLoad || passed.has(mutant.id);
  let subject: Subject;
  try {
    subject = subjectOf(mutant, known, feels);
  } catch (error) {
    if (!isAtLoad) throw error;
    return 'fails-on-whole';
  }
  let differs = false;

  async function answersOtherwise({ requests }: Unit): Promise<boolean> {
    for (const { op, input, reply } of requests.filter(feels))
      if (!isSame(await subject.call(op, input), reply)) return (differs = true);
    return false;
  }

  async function fails(among: readonly Unit[], operations: string[]): Promise<boolean> {
    const offering = { ...subject, hello: { ...subject.hello, operations } };
    for (const kind of ['scenarios', 'drills', 'polls', 'traces'] as const) {
      const own = among.filter((unit) => unit.kind === kind);
      const batch: object[] = [];
      for (const unit of own) {
        if (await answersOtherwise(unit)) batch.push(unit.item);
        const isDue = batch.length >= (kind === 'scenarios' ? SCENARIOS_AT_A_TIME : 1);
        if (!isDue && !(unit === own.at(-1) && batch.length > 0)) continue;
        if ((await runSuite(offering, only(suite, kind, batch.splice(0)), OPTIONS)).cases.some(isFailure)) return true;
      }
    }
    return false;
  }

  const isWhole = ({ requests }: Unit): boolean => requests.every(({ op }) => WHOLE_OPERATIONS.includes(op));
  if (await fails(units.filter(isWhole), WHOLE_OPERATIONS)) return 'fails-on-whole';
  if (
    await fails(
      units.filter((unit) => !isWhole(unit)),
      subject.hello.operations,
    )
  )
    return 'fails-on-small';
  return differs ? 'passes' : 'answers-alike';
}
