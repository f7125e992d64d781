import type { RuleId } from '../../engine/rule-id.js';
import { numberText } from '../../language/text.js';
import type { Draw } from '../../protocol/operations.js';
import { aspectOf, drawRule, isChild, PURPOSES, ruleOf } from '../chapters/battle/events.js';
import type { Field, Place, Recording, Rules, SideBySide, Spot, Timeline } from './field.js';
import { pairEvents, subjectOf, type Event, type Pair } from './pairing.js';
import { isObject, isSame, valueAt, valueText } from './values.js';

const eventsOf = (output: unknown): Event[] | undefined => valueAt(output, ['events']) as Event[] | undefined;

/** "placed of zombie 3.2" */
function eventName(event: Event): string {
  const subject = subjectOf(event);
  return `"${event.event}"${subject ? ` of ${subject} ${String(event[subject])}` : ''}`;
}

const atTime = ({ time }: Event): string => (time === undefined ? '' : `at ${numberText(time)} s, `);

export function eventText(event: Event): string {
  const fields = Object.entries(event).filter(([name]) => !['event', 'time', 'draws'].includes(name));
  return `${atTime(event)}${event.event}${fields.length > 0 ? `: ${valueText(Object.fromEntries(fields))}` : ''}`;
}

/** What is compared of a pair: its happening, its time, its place in the order, its other fields and its draws. */
function valuesOf({ expected, actual, overtaken }: Pair): [steps: string[], expected: unknown, actual: unknown][] {
  if (!expected || !actual) return [[[], expected && eventText(expected), actual && eventText(actual)]];
  const names = Object.keys(expected).filter((name) => name !== 'event' && name !== 'draws');
  const values: ReturnType<typeof valuesOf> = names.map((name) => [[name], expected[name], actual[name]]);
  if (overtaken) values.splice(names.indexOf('time') + 1, 0, [['~'], `after ${eventName(overtaken)}`, 'before it']);
  const [ours, theirs] = [expected.draws, actual.draws];
  if (isObject(ours) && isObject(theirs)) {
    const streams = Object.keys(ours).filter((stream) => (theirs[stream] ?? ours[stream]) !== ours[stream]);
    for (const stream of streams) values.push([['draws', stream], ours[stream], theirs[stream]]);
  }
  return names.length > 0 ? values : [[[], expected.event, actual.event], ...values];
}

/** A whole battle counts its draws at each event, so those of one event are known. */
function drawsBehind({ oracle, log }: SideBySide, index: number, name: string): Draw[] {
  const spent = (at: number, stream: string): number =>
    (valueAt(oracle, ['events', at, 'draws', stream]) as number) ?? 0;
  return log.filter(
    ({ stream, number, purpose }) =>
      PURPOSES[name]?.includes(purpose) && number > spent(index - 1, stream) && number <= spent(index, stream),
  );
}

/** Whatever the timing and the draws, a wave's own zombie is of the type that its instruction names. */
function isGiven(event: Event, name: string): boolean {
  return event.event === 'created' && name === 'type' && !isChild(event);
}

function fieldOf(pair: Pair, [name = '', stream = '']: string[], rule: RuleId, rests: Rules): Field {
  const event = (pair.expected ?? pair.actual)!;
  const what =
    { '': '', '~': ': its place in the order', draws: `: the ${stream} draws so far` }[name] ?? `: its ${name}`;
  const special = name === '~' ? 'timing' : name === 'draws' ? 'draws' : undefined;
  return {
    path: 'events',
    aspect: special ?? aspectOf(event, name),
    name: `${atTime(event)}the event ${eventName(event)}${what}`,
    ...(isGiven(event, name) ? { rules: rule, fixed: true } : { rules: [rule, ...rests] }),
    decidedBy: (at) => drawsBehind(at, pair.ours, name),
  };
}

/** Once two traces have parted, what follows may be mere consequence, and so can show no more than is assumed. */
export function eventPlaces(timeline: Timeline, sides: SideBySide, { expected: whole, partial }: Recording): Place[] {
  const [expected, actual = []] = [eventsOf(whole), eventsOf(sides.output)];
  if (!expected) return [];
  let haveParted = false;
  return pairEvents(expected, actual).flatMap((pair) => {
    if (partial && !pair.expected) return [];
    const event = (pair.expected ?? pair.actual)!;
    const earlier = (): Event[] => expected.slice(0, pair.ours);
    return valuesOf(pair).map(([steps, ours, theirs]): Place => {
      const [name = '', stream = ''] = steps;
      const { input, oracle, log, output } = sides;
      const at: Spot = { input, oracle, log, output, i: pair.ours, j: 0, expected: ours, actual: theirs };
      const rule =
        name === '~' ? 'BATTLE-02' : name === 'draws' ? drawRule(event, stream) : ruleOf(event, name, earlier);
      const field = fieldOf(pair, steps, rule, haveParted ? ['BATTLE-02'] : timeline.restsOn(at));
      if (timeline.decidedBy) field.decidedBy = () => timeline.decidedBy!(at, event);
      haveParted ||= !isSame(ours, theirs);
      const path = ['events', pair.ours, ...steps.filter((step) => step !== '~')];
      return { field, path, theirIndex: pair.theirs, at };
    });
  });
}
