import { schemaOf, validatorOf } from './compiled.js';
import { inFloat32, normalise } from './normalise.js';
import type { Input, OperationName, Output, StreamSource } from './operations.js';
import { problemWith } from './problems.js';
import { beyond, isModded } from './runs-on.js';
import { OPTIONAL_INPUTS, type Fault, type Hello, type ProtocolError, type Reply, type Subject } from './subject.js';
import { isWithin, OTHER_WORLD } from './worlds.js';

/** A reply, sorted by what it means for a verdict. */
export type Answer<Value = unknown> =
  | { kind: 'output'; output: Value }
  /** A well-formed error in place of a value: a disagreement like any other. */
  | { kind: 'refused'; error: ProtocolError }
  | { kind: 'unsupported'; reason: string }
  | ({ kind: 'errored' } & Fault);

export interface AskOptions {
  /** What will be judged holds for any generator, so a subject's own generator may take the seeds. */
  anyGenerator?: boolean;
}

/** Puts one request to a subject, if it supports it. An output comes back checked for shape and normalised. */
export async function ask<Op extends OperationName>(
  subject: Subject,
  op: Op,
  input: Input<Op>,
  options: AskOptions = {},
): Promise<Answer<Output<Op>>> {
  const reason = whyUnsupported(subject.hello, op, input, options);
  return reason ? { kind: 'unsupported', reason } : answerOf(op, await send(subject, op, input));
}

/** Puts a request as it is promised to arrive, with its float32 fields rounded. */
export function send(subject: Subject, op: OperationName, input: object): Promise<Reply> {
  return subject.call(op, inFloat32(schemaOf(op).properties.input, input));
}

export function answerOf<Op extends OperationName>(op: Op, reply: Reply): Answer<Output<Op>> {
  if ('fault' in reply) {
    const { interrupted, ...fault } = reply.fault;
    return interrupted ? { kind: 'unsupported', reason: fault.message } : { kind: 'errored', ...fault };
  }
  if ('error' in reply) {
    const { code, message } = reply.error;
    if (code === 'unsupported') return { kind: 'unsupported', reason: `${op} answered "unsupported": ${message}` };
    if (code === 'internal') return { kind: 'errored', message: `${op} reported an internal error: ${message}` };
    return { kind: 'refused', error: reply.error };
  }
  const problem = problemWithOutput(op, reply.output);
  if (problem) return { kind: 'errored', message: `${op} gave a malformed reply: ${problem}` };
  return { kind: 'output', output: normalise(schemaOf(op).properties.output, reply.output) as Output<Op> };
}

export function problemWithOutput(op: OperationName, output: unknown): string | undefined {
  return problemWith(validatorOf(op, 'output'), output, 'the output') ?? disorderOf(output);
}

/** No rule of the game is about the order of a list, so events out of time make a reply malformed. */
function disorderOf(output: unknown): string | undefined {
  const { events = [] } = output as { events?: { time: number }[] };
  const place = events.findIndex(({ time }, index) => index > 0 && time < events[index - 1]!.time);
  if (place < 0) return undefined;
  return `events[${place}] goes back in time, from ${events[place - 1]!.time} to ${events[place]!.time}`;
}

export function sourcesOf(input: unknown): StreamSource[] {
  return Object.values((input as { streams?: Record<string, StreamSource> }).streams ?? {});
}

/** The entries of `accepts` that a request relies on. */
export function needsOf(input: object): string[] {
  const sources = sourcesOf(input);
  return OPTIONAL_INPUTS.filter((name) =>
    [input, ...sources].some((holder) => (holder as Record<string, unknown>)[name] !== undefined),
  );
}

/** How each reason starts that lies in what `hello` declares. */
export const NEEDS = {
  operation: 'needs the operation',
  input: 'needs the optional input',
  generator: "needs the game's generator",
};

export function isUndeclared(reason: string): boolean {
  return Object.values(NEEDS).some((start) => reason.startsWith(start));
}

export function whyUnsupported(
  hello: Hello,
  op: string,
  input: object,
  { anyGenerator }: AskOptions = {},
): string | undefined {
  const { runsOn = {}, worlds } = hello;
  const request = isModded(hello) ? beyond(runsOn, input) : input;
  if (worlds && !isWithin(worlds, op, request, runsOn)) return OTHER_WORLD;
  if (!hello.operations.includes(op)) return `${NEEDS.operation} ${op}`;
  const needs = needsOf(request);
  const lacking = needs.filter((name) => !hello.accepts.includes(name));
  if (lacking.length > 0) return `${NEEDS.input} ${lacking.join(' and ')}`;
  if (hello.generator === 'own' && needs.includes('seed') && !anyGenerator) return NEEDS.generator;
  return undefined;
}
