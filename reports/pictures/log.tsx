import type { VNode } from 'preact';
import { clipped } from '../../language/text.js';
import type { EventKind, LoggedEvent } from './depicted.js';
import type { Replay, Step } from './replay.js';
import { clockTime, say, sayEvent } from './say.js';

/** These come by the hundred and say little, so they are told only when they are marked. */
const ROUTINE = new Set<string>(['placed', 'removed', 'erased', 'smoke-pass'] satisfies EventKind[]);
const MOST_FIELDS = 24;

/** The events, of which the page's script shows the latest. The mark and the last event are always among them. */
export function Log({ replay }: { replay: Replay }): VNode {
  const { words, steps, excerpt, mark, markedStep, markedTime = 0 } = replay;
  const told = [...new Set([...excerpt.steps, markedStep, steps.at(-1)])]
    .filter((step) => step !== undefined)
    .filter((step) => step === markedStep || !ROUTINE.has(step.event))
    .sort((a, b) => a.index - b.index);
  const lines = told.map((step) => (
    <li class={step === markedStep ? 'marked' : undefined} data-time={step.at} hidden>
      <b>{clockTime(step.time ?? step.at)}</b> <EventText event={step} replay={replay} />
    </li>
  ));
  if (mark) {
    const next = told.findIndex((step) => step.at > markedTime || (step === markedStep && step.at === markedTime));
    const line = (
      <li class="mark-line" data-time={markedTime} hidden>
        <b>▶</b> <span>{clipped(mark.sentence, 600)}</span>
      </li>
    );
    lines.splice(next < 0 ? lines.length : next, 0, line);
  }
  return (
    <ol class="events" aria-label={words.log.name} tabIndex={0}>
      {lines}
    </ol>
  );
}

function EventText({ event, replay }: { event: LoggedEvent; replay: Replay }): VNode {
  return (
    <span>
      {sayEvent(event, replay)}
      {event.line !== undefined && <small> {say(replay.words.log.line, event)}</small>}
    </span>
  );
}

/** The marked event in words, and then field by field, as the words leave some out. */
export function MarkedEvent({ replay, other }: { replay: Replay; other?: Replay }): VNode | null {
  const { words, markedStep } = replay;
  if (!markedStep) return other?.markedStep ? <p class="differs">{words.mark.absent}</p> : null;
  const ours = fieldsOf(replay, markedStep);
  const theirs = other?.markedStep && fieldsOf(other, other.markedStep);
  const differs = (name: string): boolean => Boolean(theirs) && theirs!.get(name) !== ours.get(name);
  // An adapter need not count its draws.
  const isTelling = (name: string): boolean => name !== 'draws' || (differs(name) && theirs!.has(name));
  const names = [...ours.keys()].filter(isTelling).slice(0, MOST_FIELDS);
  const isMisplaced = theirs && !names.some(differs) && markedStep.index !== other!.markedStep!.index;
  return (
    <>
      <p class={other && !theirs ? 'differs' : undefined}>
        <EventText event={markedStep} replay={replay} />
      </p>
      <p class="fields">
        {names.map((name) => (
          <code class={differs(name) ? 'differs' : undefined}>{clipped(`${name}: ${ours.get(name)}`, 400)}</code>
        ))}
      </p>
      {isMisplaced && <p class="differs">{words.mark.order}</p>}
    </>
  );
}

function fieldsOf({ battle }: Replay, { index }: Step): Map<string, string> {
  const fields = Object.entries(battle.events[index]!).filter(
    ([name, value]) => name !== 'line' && value !== undefined,
  );
  return new Map(fields.map(([name, value]) => [name, JSON.stringify(value)]));
}
